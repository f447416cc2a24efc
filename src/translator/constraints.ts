import type { Task } from '../model/search.ts';
import type { Tokeniser } from '../text/tokeniser.ts';

/** Ending with a placeholder unwritten costs this much; `complete` then puts it back. */
const MISSING_PLACEHOLDER = 6;
const LONGEST_LOOP = 12;
/** "Very, very" may be said twice unprompted, but nothing longer than this many tokens. */
const LONGEST_ECHO = 3;

/** In tokens. Search stops here, so training leaves out longer targets. */
export function longestTranslation(source: readonly number[]): number {
  return 2 * source.length + 6;
}

/** How many times in a row the `period` tokens before `end` occur. */
function repeats(tokens: readonly number[], end: number, period: number): number {
  let at = end - 1;
  while (at >= period && tokens[at] === tokens[at - period]) at--;
  return 1 + Math.floor((end - 1 - at) / period);
}

function mostRepeats(tokens: readonly number[]): number {
  let most = 1;
  for (let end = 2; end <= tokens.length; end++) {
    for (let period = 1; period <= LONGEST_LOOP; period++) most = Math.max(most, repeats(tokens, end, period));
  }
  return most;
}

/** A translation is not empty, holds each placeholder once, and repeats itself no more than its source. */
export function constraintsFor(source: readonly number[], tokeniser: Tokeniser): Omit<Task, 'source' | 'choices'> {
  const slots = tokeniser.slotsIn(source);
  const allowedRepeats = mostRepeats(source);
  return {
    end: tokeniser.end,
    maxLength: longestTranslation(source),
    penalty(tokens, token) {
      if (token === tokeniser.end) {
        return tokens.length === 0
          ? Infinity
          : MISSING_PLACEHOLDER * slots.filter((slot) => !tokens.includes(slot)).length;
      }
      if (!tokeniser.isText(token)) return slots.includes(token) && !tokens.includes(token) ? 0 : Infinity;
      for (let period = 1; period <= Math.min(LONGEST_LOOP, tokens.length); period++) {
        if (tokens[tokens.length - period] !== token) continue;
        const limit = allowedRepeats + (period <= LONGEST_ECHO ? 1 : 0);
        if (repeats([...tokens, token], tokens.length + 1, period) > limit) return Infinity;
      }
      return 0;
    },
  };
}

/** Drops the end token, and adds any placeholder that the network left out, before the closing mark. */
export function complete(found: readonly number[], source: readonly number[], tokeniser: Tokeniser): number[] {
  const tokens = found.filter((token) => token !== tokeniser.end);
  const missing = tokeniser.slotsIn(source).filter((slot) => !tokens.includes(slot));
  const closed = /^[.?!]+$/.test(String.fromCharCode(...tokeniser.subwords.bytes(tokens[tokens.length - 1])));
  return tokens.toSpliced(tokens.length - (closed ? 1 : 0), 0, ...missing);
}
