import { createRequire } from 'node:module';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs-core';

interface Handle {
  id: number;
  shape: number[];
  dtype: number;
}

interface Attribute {
  name: string;
  type: number;
  value: unknown;
}

/** The parts of tfjs-node's backend that run a TensorFlow op by name. */
interface NodeBackend {
  binding: Record<`TF_${string}`, number> & {
    executeOp(name: string, attributes: Attribute[], inputs: number[], outputs: number): Handle[];
  };
  getInputTensorIds(tensors: readonly tf.Tensor[]): number[];
  createOutputTensor(handle: Handle): tf.Tensor;
}

// tfjs-node 4.22 calls these two, which Node 23 removed.
Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
// It brings a second copy of tfjs-core, which shares this one's engine. IS_TEST quiets the notice about that.
tf.env().set('IS_TEST', true);
createRequire(new URL('./install/', import.meta.url))('@tensorflow/tfjs-node');
tf.env().set('IS_TEST', false);

const backend = tf.backend() as unknown as NodeBackend;
const { binding } = backend;

/** TensorFlow's numbers for its data types. */
const DTYPE = { float32: 1, int32: 3, int64: 9, bfloat16: 14 } as const;

type AttributeValue = boolean | { type: number } | { float: number } | { int: number } | string[];

function attribute([name, value]: [string, AttributeValue]): Attribute {
  if (typeof value === 'boolean') return { name, type: binding.TF_ATTR_BOOL, value };
  if ('type' in value) return { name, type: binding.TF_ATTR_TYPE, value: value.type };
  if ('int' in value) return { name, type: binding.TF_ATTR_INT, value: value.int };
  if ('float' in value) return { name, type: binding.TF_ATTR_FLOAT, value: value.float };
  return { name, type: binding.TF_ATTR_STRING, value };
}

/**
 * Runs a TensorFlow op by name. `tf.tidy` frees its outputs like any others. tfjs has no int64 or
 * bfloat16, so such outputs claim to be float32: pass them only to further `runOp` calls.
 */
export function runOp<T extends tf.Tensor = tf.Tensor2D>(
  name: string,
  inputs: readonly tf.Tensor[],
  attributes: Record<string, AttributeValue> = {},
  outputs = 1,
): T[] {
  return binding
    .executeOp(name, Object.entries(attributes).map(attribute), backend.getInputTensorIds(inputs), outputs)
    .map((handle) => {
      const dtype = handle.dtype === DTYPE.int32 ? DTYPE.int32 : DTYPE.float32;
      return backend.createOutputTensor({ ...handle, dtype }) as T;
    });
}

export function cast<T extends tf.Tensor>(x: T, to: keyof typeof DTYPE): T {
  return runOp<T>('Cast', [x], { DstT: { type: DTYPE[to] } })[0];
}
