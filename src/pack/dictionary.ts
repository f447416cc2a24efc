import * as v from 'valibot';

/** For each source language. */
export const DictionariesSchema = v.record(
  v.string(),
  v.object({
    /** One entry a line, as described in `src/text/dictionary.ts`. */
    entries: v.string(),
    /** Words, without accents and separated by spaces, that the network knows well enough to need no hint. */
    common: v.string(),
  }),
);

export type Dictionaries = v.InferOutput<typeof DictionariesSchema>;
