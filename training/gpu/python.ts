/** Calls a Python library, in this process, through CPython's C API. */
import { execFileSync } from 'node:child_process';
import koffi from 'koffi';

/** A Python object. Reading a property gives an attribute, and calling it calls it. */
export interface Py {
  (...values: unknown[]): Py;
  readonly [attribute: string]: Py;
}

const EXECUTABLE = process.env.PYTHON ?? 'python3';
const LOCATE = `import json, sys, sysconfig, torch; print(json.dumps([
  '%s/libpython%s.so.1.0' % tuple(sysconfig.get_config_vars('LIBDIR', 'LDVERSION')), sys.base_prefix, sys.path]))`;
const WRITABLE = 0x200;

function load(): ReturnType<typeof koffi.load> {
  let found: [library: string, home: string, path: string[]];
  try {
    found = JSON.parse(execFileSync(EXECUTABLE, ['-c', LOCATE], { encoding: 'utf8', stdio: 'pipe' }));
  } catch (cause) {
    throw new Error(`Training on a GPU needs PyTorch, which ${EXECUTABLE} lacks. Set PYTHON to one that has it`, {
      cause,
    });
  }
  const [library, home, path] = found;
  Object.assign(process.env, { PYTHONHOME: home, PYTHONPATH: path.join(':'), PYTHONWARNINGS: 'ignore' });
  // Calls run on koffi's own stack, and importing PyTorch overflows the usual one.
  koffi.config({ sync_stack_size: 16 << 20 });
  return koffi.load(library, { global: true });
}

type Pointer = unknown;
const library = load();
const bind = (signature: string): ((...values: unknown[]) => Pointer) => library.func(signature);
const c = {
  import: bind('void *PyImport_ImportModule(str)'),
  attribute: bind('void *PyObject_GetAttrString(void *, str)'),
  call: bind('void *PyObject_Call(void *, void *, void *)'),
  tuple: bind('void *PyTuple_New(intptr_t)'),
  setItem: bind('int PyTuple_SetItem(void *, intptr_t, void *)'),
  dictionary: bind('void *PyDict_New()'),
  setKey: bind('int PyDict_SetItemString(void *, str, void *)'),
  integer: bind('void *PyLong_FromLongLong(int64)'),
  float: bind('void *PyFloat_FromDouble(double)'),
  boolean: bind('void *PyBool_FromLong(long)'),
  string: bind('void *PyUnicode_FromString(str)'),
  build: bind('void *Py_BuildValue(str)'),
  memory: bind('void *PyMemoryView_FromMemory(void *, intptr_t, int)'),
  toNumber: bind('double PyFloat_AsDouble(void *)'),
  retain: bind('void Py_IncRef(void *)'),
  release: bind('void Py_DecRef(void *)'),
  printError: bind('void PyErr_Print()'),
};
bind('void Py_InitializeEx(int)')(0);

const POINTER = Symbol('pointer');
/** The references to release when the current `scoped` call ends. */
let scope: Pointer[] = [];

function own(pointer: Pointer): Pointer {
  if (!pointer) {
    c.printError();
    throw new Error('PyTorch failed, for the reason printed above');
  }
  scope.push(pointer);
  return pointer;
}

function toPython(value: unknown): Pointer {
  if (typeof value === 'function') return Reflect.get(value, POINTER);
  if (typeof value === 'number') return own(Number.isInteger(value) ? c.integer(value) : c.float(value));
  if (typeof value === 'boolean') return own(c.boolean(Number(value)));
  if (typeof value === 'string') return own(c.string(value));
  if (value === undefined) return own(c.build(''));
  if (ArrayBuffer.isView(value)) return own(c.memory(value, value.byteLength, WRITABLE));
  if (Array.isArray(value)) {
    const tuple = own(c.tuple(value.length));
    value.map(toPython).forEach((item, index) => {
      c.retain(item);
      c.setItem(tuple, index, item);
    });
    return tuple;
  }
  const dictionary = own(c.dictionary());
  for (const [key, item] of Object.entries(value as object)) c.setKey(dictionary, key, toPython(item));
  return dictionary;
}

/** Arrays become tuples, a typed array is lent as a buffer, and a last plain object gives keyword arguments. */
function wrap(pointer: Pointer): Py {
  own(pointer);
  return new Proxy((() => {}) as unknown as Py, {
    get: (_, name) => (name === POINTER ? pointer : wrap(c.attribute(pointer, name))),
    apply(_, __, values: unknown[]) {
      const last = values.at(-1);
      const keywords = typeof last === 'object' && last?.constructor === Object ? toPython(values.pop()) : null;
      return wrap(c.call(pointer, toPython(values), keywords));
    },
  });
}

export const importModule = (name: string): Py => wrap(c.import(name));

export const toNumber = (value: Py): number => c.toNumber(toPython(value)) as number;

/** Frees the Python objects that `work` makes. Those made outside any scope last as long as the process. */
export function scoped<Result>(work: () => Result): Result {
  const outer = scope;
  scope = [];
  try {
    return work();
  } finally {
    for (const pointer of scope) c.release(pointer);
    scope = outer;
  }
}
