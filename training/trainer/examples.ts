import { type Sense, wordKey } from '../../src/text/dictionary.ts';
import { type HintChoice, usualSenses } from '../../src/text/hints.ts';
import { rulesFor } from '../../src/text/languages/index.ts';
import { protect } from '../../src/text/placeholders.ts';
import { SLOTS } from '../../src/text/tags.ts';
import { sentencePieces, type Tokeniser } from '../../src/text/tokeniser.ts';
import { longestTranslation } from '../../src/translator/constraints.ts';
import { alignPlaceholders } from '../prepare/align-placeholders.ts';
import type { Sample } from '../prepare/samples.ts';
import type { Random } from '../random.ts';
import type { Example } from './batches.ts';

/** Longer examples are few, and each length needs batches of its own. */
export const MAX_SOURCE_TOKENS = 80;
/** How often slots start from a later one, so that the last slots get practice too. */
const LATE_SLOTS = 0.25;

/** How often hints show the sense that the target uses. Hints that are mostly right get trusted. */
const APT_HINTS = 0.6;

function sensesIn(target: string): HintChoice {
  return (entries) => {
    const text = ` ${wordKey(target)}`;
    const used = ({ text: sense }: Sense): boolean =>
      text.includes(` ${wordKey(sense).slice(0, Math.max(4, sense.length - 2))}`);
    return usualSenses(entries.map((entry) => ({ ...entry, senses: [entry.senses.find(used) ?? entry.senses[0]] })));
  };
}

/** A sample as token ids. Undefined if it is too long, or its sides hold different numbers or codes. */
export function toExample(
  sample: Sample,
  tokeniser: Tokeniser,
  isName: (word: string) => boolean,
  random: Random,
): Example | undefined {
  const source = protect(sample.source, rulesFor(sample.from));
  const target = protect(sample.target, rulesFor(sample.to));
  const indices = alignPlaceholders(source.placeholders, target.placeholders);
  if (!indices || indices.length > SLOTS) return undefined;
  const firstSlot = random.chance(LATE_SLOTS) ? random.below(SLOTS - indices.length + 1) : 0;
  const slots = indices.map((index) => firstSlot + index);
  const example = {
    source: tokeniser.source(source, sample, {
      firstSlot,
      chooseHint: random.chance(APT_HINTS) ? sensesIn(sample.target) : undefined,
    }),
    target: tokeniser.target(sentencePieces(target.text, sample.to, isName), slots),
  };
  const fits =
    example.source.length <= MAX_SOURCE_TOKENS && example.target.length <= longestTranslation(example.source);
  return fits ? example : undefined;
}
