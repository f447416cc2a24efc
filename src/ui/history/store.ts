import type { DBSchema } from 'idb';
import { database, ON_DISK } from '../../offline/database.ts';
import { Store } from '../shared/store.ts';

export interface Phrase {
  from: string;
  to: string;
  source: string;
  translation: string;
}

export interface HistoryEntry extends Phrase {
  /** When it was last used, in milliseconds since 1970. */
  time: number;
  saved: boolean;
}

type Key = [from: string, to: string, source: string, translation: string];

interface Schema extends DBSchema {
  /** Keyed by content, so that two tabs, or an import made twice, can neither clash nor duplicate. */
  entries: { key: Key; value: HistoryEntry };
}

const use = database<Schema>('bolsillo-history', 1, (created) => {
  created.createObjectStore('entries', { keyPath: ['from', 'to', 'source', 'translation'] });
});

/** Counts changes, made in this tab or another. */
export const revision = new Store({ count: 0 });
const otherTabs = new BroadcastChannel('bolsillo-history');
const changed = (): void => revision.change({ count: revision.value.count + 1 });
otherTabs.onmessage = changed;

export const keyOf = ({ from, to, source, translation }: Phrase): Key => [from, to, source.trim(), translation.trim()];

export function readEntry(phrase: Phrase): Promise<HistoryEntry | undefined> {
  return use((connection) => connection.get('entries', keyOf(phrase)));
}

/** The latest first. */
export async function readEntries(): Promise<HistoryEntry[]> {
  return (await use((connection) => connection.getAll('entries'))).sort((a, b) => b.time - a.time);
}

type Marks = Pick<HistoryEntry, 'time' | 'saved'>;

/** Changes the entries of phrases, all or none. `change` is given what is stored, and gives undefined to delete it. */
export async function changeEntries<Item extends Phrase>(
  phrases: readonly Item[],
  change: (stored: HistoryEntry | undefined, phrase: Item) => Marks | undefined,
): Promise<void> {
  await use((connection) => {
    const { store, done } = connection.transaction('entries', 'readwrite', ON_DISK);
    const writes = phrases.map(async (phrase) => {
      const key = keyOf(phrase);
      const marks = change(await store.get(key), phrase);
      const [from, to, source, translation] = key;
      await (marks
        ? store.put({ from, to, source, translation, time: marks.time, saved: marks.saved })
        : store.delete(key));
    });
    return Promise.all([...writes, done]);
  });
  changed();
  otherTabs.postMessage(null);
}

/** Adds entries to those stored. A phrase that is saved in either stays saved. */
export function mergeEntries(entries: readonly HistoryEntry[]): Promise<void> {
  return changeEntries(entries, (stored, { time, saved }) => ({
    time: Math.max(time, stored?.time ?? 0),
    saved: saved || Boolean(stored?.saved),
  }));
}
