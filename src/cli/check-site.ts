import { createHash } from 'node:crypto';
import { isIntact } from '../pack/files.ts';
import { MANIFEST_NAME, type PackFile, parseManifest } from '../pack/manifest.ts';

export interface Finding {
  /** An error can strand a traveller. A warning costs time, data or a line of defence. */
  level: 'error' | 'warning';
  path: string;
  text: string;
}

/** GitHub Pages allows this much, and a release is only late by it. */
const MOST_STALE_SECONDS = 600;
const TIMEOUT_MS = 120_000;
const TYPES: Record<string, RegExp> = {
  js: /javascript/,
  wasm: /^application\/wasm/,
  css: /^text\/css/,
  html: /^text\/html/,
};
const PRECACHED = /\{[^{}]*"integrity"[^{}]*\}/g;

interface Fetched {
  headers: Headers;
  bytes: ArrayBuffer;
}

const textOf = (file?: Fetched): string => new TextDecoder().decode(file?.bytes);

/** Checks a deployed app's headers, and every file against its hash. */
export async function checkSite(address: string): Promise<{ findings: Finding[]; version?: string }> {
  if (!/^https?:\/\/./.test(address)) throw new Error(`${address} is not an http or https address`);
  const base = new URL(address.replace(/(?:\/|\/index\.html)?$/, '/'));
  const findings: Finding[] = [];
  const note = (level: Finding['level'], path: string, text: string): undefined =>
    void findings.push({ level, path: `/${path}`, text });
  const request = (path: string): Promise<Response> =>
    fetch(new URL(path, base), { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error) => {
      throw new Error(`${new URL(path, base)} cannot be reached: ${(error.cause ?? error).message}`, { cause: error });
    });

  const get = async (path: string, changes = false): Promise<Fetched | undefined> => {
    const response = await request(path);
    const { headers, status } = response;
    const bytes = await response.arrayBuffer();
    if (!response.ok) return note('error', path, `HTTP ${status}`);
    const type = headers.get('content-type') ?? 'none';
    if (TYPES[path.split('.').pop() || 'html']?.test(type) === false)
      note('error', path, `wrong Content-Type: ${type}`);
    const caching = headers.get('cache-control') ?? '';
    const ages = [...caching.matchAll(/max-?age=(\d+)/g)].map(([, seconds]) => Number(seconds));
    const fresh = /no-cache|no-store/.test(caching) || (ages.length > 0 && Math.max(...ages) <= MOST_STALE_SECONDS);
    if (changes && !fresh)
      note('error', path, `changes with each release, so it needs Cache-Control: no-cache, not "${caching}"`);
    if (bytes.byteLength > 100_000 && !/\.(?:png|traineddata)$/.test(path) && !headers.has('content-encoding')) {
      note('warning', path, 'not compressed');
    }
    return { headers, bytes };
  };
  const checkFiles = async (folder: string, files: readonly PackFile[]): Promise<void> => {
    for (const file of files) {
      const fetched = await get(folder + file.name);
      if (fetched && !(await isIntact(file, fetched.bytes)))
        note('error', folder + file.name, 'does not match its hash');
    }
  };
  const parsed = async <Value>(path: string, parse: (file: Fetched) => Value): Promise<Value | undefined> => {
    const file = await get(path, true);
    try {
      return file && parse(file);
    } catch (error) {
      return note('error', path, (error as Error).message);
    }
  };

  if (base.protocol !== 'https:' && !['localhost', '127.0.0.1', '[::1]'].includes(base.hostname))
    note('error', '', 'not served over HTTPS');
  const page = await get('', true);
  if (page && !page.headers.has('content-security-policy'))
    note('warning', '', 'no Content-Security-Policy header, so workers run without one');
  const precached = await parsed('service-worker.js', (file) => {
    const entries = textOf(file).match(PRECACHED);
    if (!entries) throw new Error("not Bolsillo's service worker");
    return entries.map((entry): { url: string; integrity: string } => JSON.parse(entry));
  });
  for (const { url, integrity } of precached ?? []) {
    const file = await get(url);
    const hash = file && `sha256-${createHash('sha256').update(Buffer.from(file.bytes)).digest('base64')}`;
    if (hash && hash !== integrity) note('error', url, 'does not match its hash in service-worker.js');
  }
  const manifest = await parsed(`packs/${MANIFEST_NAME}`, ({ bytes }) => parseManifest(bytes));
  await checkFiles('packs/', manifest?.files ?? []);
  const camera = await parsed('camera/files.json', (file): { folder: string; files: PackFile[] } =>
    JSON.parse(textOf(file)),
  );
  if (camera) await checkFiles(camera.folder, camera.files);
  if ((await request('packs/missing.bin')).ok) note('warning', 'packs/missing.bin', 'a missing file should be a 404');
  return { findings, version: manifest?.version };
}
