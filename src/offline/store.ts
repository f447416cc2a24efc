import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Manifest, PackFile } from '../pack/manifest.ts';
import { isIntact } from '../pack/pack.ts';

interface Schema extends DBSchema {
  /** By SHA-256, so that a file is fetched once however many packs hold it. */
  files: { key: string; value: ArrayBuffer };
  manifests: { key: 'active'; value: Manifest };
}

const NAME = 'bolsillo-packs';
const VERSION = 1;
/** On iOS an open can hang for good. */
const OPEN_TIMEOUT_MS = 5000;
const ON_DISK = { durability: 'strict' } as const;

/** The pack on this device. A manifest becomes active only together with all of its files. */
export class PackStore {
  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  static async open(): Promise<PackStore> {
    const opening = openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore('files');
        database.createObjectStore('manifests');
      },
    });
    const timeout = new Promise<never>((_, reject) =>
      setTimeout(() => reject(new Error('IndexedDB did not open')), OPEN_TIMEOUT_MS),
    );
    return new PackStore(await Promise.race([opening, timeout]));
  }

  activeManifest(): Promise<Manifest | undefined> {
    return this.database.get('manifests', 'active');
  }

  /** Undefined when the file is absent or damaged. */
  async read(file: PackFile): Promise<ArrayBuffer | undefined> {
    const bytes = await this.database.get('files', file.sha256);
    return bytes && (await isIntact(file, bytes)) ? bytes : undefined;
  }

  async write(file: PackFile, bytes: ArrayBuffer): Promise<void> {
    const transaction = this.database.transaction('files', 'readwrite', ON_DISK);
    await Promise.all([transaction.store.put(bytes, file.sha256), transaction.done]);
  }

  /** Switches to `manifest` and frees every other file, in one transaction. */
  async activate(manifest: Manifest): Promise<void> {
    const transaction = this.database.transaction(['files', 'manifests'], 'readwrite', ON_DISK);
    const files = transaction.objectStore('files');
    const stored = await files.getAllKeys();
    const needed = manifest.files.map(({ sha256 }) => sha256);
    if (!needed.every((hash) => stored.includes(hash))) throw new Error('Some files of the pack could not be stored');
    await Promise.all([
      transaction.objectStore('manifests').put(manifest, 'active'),
      ...stored.filter((hash) => !needed.includes(hash)).map((hash) => files.delete(hash)),
      transaction.done,
    ]);
  }

  close(): void {
    this.database.close();
  }
}
