import * as v from 'valibot';

/** Not a schema of its own, which over thousands of merges would delay the first translation. */
const isPair = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every((id) => Number.isInteger(id) && id >= 0);

export const VocabularySchema = v.object({
  tags: v.array(v.string()),
  /** The two token ids that each further token joins, in the order learned. */
  merges: v.array(v.custom<[number, number]>(isPair, 'Expected two token ids')),
  /** Whether sources close with the paper's special word. */
  specialEnding: v.boolean(),
});

export type Vocabulary = v.InferOutput<typeof VocabularySchema>;
