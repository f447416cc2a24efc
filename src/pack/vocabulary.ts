import * as v from 'valibot';

const id = v.pipe(v.number(), v.integer(), v.minValue(0));

export const VocabularySchema = v.object({
  tags: v.array(v.string()),
  /** The two token ids that each further token joins, in the order learned. */
  merges: v.array(v.tuple([id, id])),
  /** Whether sources close with the paper's special word. */
  specialEnding: v.boolean(),
});

export type Vocabulary = v.InferOutput<typeof VocabularySchema>;
