/** History and saved phrases as a file: JSON, with a format number. */
import * as v from 'valibot';
import { parseJson } from '../../pack/parse-json.ts';
import type { HistoryEntry } from './store.ts';

const FORMAT = 1;
const MAX_MEGABYTES = 200;

const language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/));
const FileSchema = v.object({
  format: v.literal(FORMAT, ({ received }) => `it is ${received}, and this version reads ${FORMAT}`),
  entries: v.array(
    v.object({
      from: language,
      to: language,
      source: v.string(),
      translation: v.string(),
      time: v.pipe(v.number(), v.finite()),
      saved: v.boolean(),
    }),
  ),
});

export function toHistoryFile(entries: readonly HistoryEntry[]): Blob {
  return new Blob([JSON.stringify({ format: FORMAT, entries }, null, 1)], { type: 'application/json' });
}

export async function fromHistoryFile(file: Blob): Promise<HistoryEntry[]> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`The file is larger than ${MAX_MEGABYTES} MB`);
  return parseJson(FileSchema, await file.arrayBuffer(), 'The file').entries;
}
