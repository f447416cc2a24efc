import type { Vocabulary } from '../../src/pack/vocabulary.ts';
import { rulesFor } from '../../src/text/languages/index.ts';
import { normalise } from '../../src/text/normalise.ts';
import { MARK, protect } from '../../src/text/placeholders.ts';
import { tagsFor } from '../../src/text/tags.ts';
import { sentencePieces } from '../../src/text/tokeniser.ts';
import type { Languages, WeightedPairs } from '../corpus/pair.ts';
import { learnMerges } from './learn.ts';

/** One vocabulary for both languages, from the pieces that the network will see. */
export function learnVocabulary(
  corpora: readonly WeightedPairs[],
  languages: Languages,
  size: number,
  specialEnding: boolean,
): Vocabulary {
  const counts = new Map<string, number>();
  for (const { pairs, weight } of corpora) {
    for (const pair of pairs) {
      languages.forEach((language, side) => {
        const masked = protect(normalise(pair[side]), rulesFor(language));
        for (const piece of sentencePieces(masked.text, language)) counts.set(piece, (counts.get(piece) ?? 0) + weight);
      });
    }
  }
  counts.delete(MARK);
  const tags = tagsFor(languages);
  return { tags, merges: learnMerges(counts, tags.length, size), specialEnding };
}
