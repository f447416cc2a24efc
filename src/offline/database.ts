import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** On iOS an open can hang for good. */
const OPEN_TIMEOUT_MS = 5000;

export const ON_DISK = { durability: 'strict' } as const;

export type UseDatabase<Schema> = <Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

/**
 * Gives a way to work on a database, with a new connection each time and a second try. iOS drops connections in the
 * background, and one left open would block a later release's upgrade. `work` must be safe to repeat.
 */
export function database<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): UseDatabase<Schema> {
  const attempt: UseDatabase<Schema> = async (work) => {
    const connection = await new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
      setTimeout(() => reject(new Error('IndexedDB did not open')), OPEN_TIMEOUT_MS);
      openDB<Schema>(name, version, { upgrade }).then(resolve, reject);
    });
    try {
      return await work(connection);
    } finally {
      connection.close();
    }
  };
  return (work) => attempt(work).catch(() => attempt(work));
}
