import { splitClauses } from '../text/clauses.ts';
import { rulesFor } from '../text/languages/index.ts';
import { normalise } from '../text/normalise.ts';
import { isPersonalName } from '../text/personal-names.ts';
import { type Masked, protect, restore } from '../text/placeholders.ts';
import { splitSentences } from '../text/sentences.ts';
import { SLOTS } from '../text/tags.ts';
import type { Direction, Tokeniser } from '../text/tokeniser.ts';

/** In characters. Text that cannot fit even in tokens this long is cut without being spelled first. */
const LONGEST_TOKEN = 16;

/** One word said over and over, which the network would take for a sentence. */
const CHANT = /^(\p{L}+)(?:,? \1){2,}[.!]*$/iu;

/** A sentence or clause for the network. */
export interface Segment extends Masked {
  source: number[];
}

/** A line as text to copy and segments to translate, in order. */
export function planLine(
  line: string,
  direction: Direction,
  tokeniser: Tokeniser,
  maxTokens: number,
): (string | Segment)[] {
  const rules = rulesFor(direction.from);
  // A part is spelled once, both to see whether it fits and to translate it.
  const sources = new Map<Masked, number[]>();
  const sourceOf = (part: Masked): number[] => {
    const source = sources.get(part) ?? tokeniser.source(part, direction);
    sources.set(part, source);
    return source;
  };
  const fits = (part: Masked): boolean =>
    part.placeholders.length <= SLOTS &&
    part.text.length <= LONGEST_TOKEN * maxTokens &&
    sourceOf(part).length <= maxTokens;
  const plan = (part: Masked | string): string | Segment => {
    if (typeof part === 'string') return part;
    const copied =
      !/\p{L}/u.test(part.text) || isPersonalName(part.text, (word) => tokeniser.knows(word, direction.from));
    return copied ? restore(part) : { ...part, source: sourceOf(part) };
  };
  const parts = (text: string): (Masked | string)[] =>
    CHANT.test(text)
      ? text.split(/(\P{L}+)/u).map((part) => protect(part, rules))
      : splitClauses(protect(text, rules), rules, fits);
  return splitSentences(normalise(line), rules).flatMap(({ before, text, after }) => [
    before,
    ...parts(text).map(plan),
    after,
  ]);
}
