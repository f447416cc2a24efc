import type { PackFile } from './manifest.ts';

export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function isIntact(file: PackFile, bytes: ArrayBuffer): Promise<boolean> {
  return bytes.byteLength === file.size && (await sha256(bytes)) === file.sha256;
}

export function totalSize(files: readonly PackFile[]): number {
  return files.reduce((total, { size }) => total + size, 0);
}
