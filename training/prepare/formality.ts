import type { Languages, Pair, Side } from '../corpus/pair.ts';
import { corpusRulesFor } from '../languages/index.ts';
import type { Address } from '../languages/rules.ts';

const MAYBE_SPEAKS = { pronoun: true, command: false };

/** How one side of a normalised pair addresses its reader. Undefined when that cannot be told. */
export function addressOf(pair: Pair, side: Side, languages: Languages): Address | 'nobody' | undefined {
  const { address } = corpusRulesFor(languages[side]);
  if (!address) return 'nobody';
  return address(pair[side], corpusRulesFor(languages[1 - side]).speaksTo?.(pair[1 - side]) ?? MAYBE_SPEAKS);
}
