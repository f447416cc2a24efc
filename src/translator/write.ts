import type { Found } from '../model/search.ts';
import { applyCase, sentenceCase } from '../text/casing.ts';
import { wordKey } from '../text/dictionary.ts';
import { rulesFor } from '../text/languages/index.ts';
import { mendNames } from '../text/names.ts';
import { restore } from '../text/placeholders.ts';
import type { Direction, Tokeniser } from '../text/tokeniser.ts';
import { complete } from './constraints.ts';
import type { Segment } from './plan.ts';
import type { Sentence, Word } from './result.ts';

/** A word on its own that the network is less sure of than this is taken from the dictionary. */
const SURE_OF_WORD = 0.75;
const LONE_WORD = /^([¿¡"(]*)(\p{L}[\p{L}\p{M}'-]*)([.,:;?!")]*)$/u;
const LETTERS = /[\p{L}\p{M}']+/u;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Finds the network's words in the finished text. A word's confidence is the product over its tokens. */
function locateWords({ tokens, scores }: Found, text: string, tokeniser: Tokeniser): Word[] {
  const lower = text.toLowerCase();
  let end = 0;
  return tokeniser.words(tokens).flatMap(({ spelling, first, last }) => {
    const letters = LETTERS.exec(spelling)?.[0].toLowerCase();
    const start = letters ? lower.indexOf(letters, end) : -1;
    if (!letters || start < 0) return [];
    end = start + letters.length;
    return { start, end, confidence: Math.exp(sum(scores.slice(first, last + 1))) };
  });
}

/** What a word on its own becomes when the network is unsure: its usual sense, or itself if it is an unknown name. */
function fromDictionary(word: string, guess: string, from: string, tokeniser: Tokeniser): string | undefined {
  const entries = tokeniser.lookUp(word, from);
  if (entries.length === 0) return /^\p{Lu}/u.test(word) && !tokeniser.knows(word, from) ? word : undefined;
  const listed = entries.some(({ senses }) => senses.some(({ text }) => wordKey(text) === wordKey(guess)));
  // An inflected form's entry gives the lemma, which would be a worse answer than the guess.
  return listed || wordKey(entries[0].headword) !== wordKey(word) ? undefined : entries[0].senses[0].text;
}

/** A translation that drops a negation says the opposite, so a less likely one that keeps it goes first. */
function firstToKeepNegation(source: string, translations: readonly string[], { from, to }: Direction): number {
  if (!rulesFor(from).negation?.plain.test(source)) return 0;
  return Math.max(
    0,
    translations.findIndex((text) => rulesFor(to).negation?.any.test(text)),
  );
}

/** Turns what the search found, best first, into text with its placeholders, names and capitals. */
export function writeSentence(
  beam: readonly Found[],
  segment: Segment,
  direction: Direction,
  tokeniser: Tokeniser,
): Sentence {
  const style = sentenceCase(segment.text);
  const written = beam.map(({ tokens }) => {
    const masked = tokeniser.read(complete(tokens, segment.source, tokeniser), direction.to, segment.placeholders);
    const mended = mendNames(segment.text, masked.text, (word, side) => tokeniser.knows(word, direction[side]));
    return restore({ ...masked, text: applyCase(mended, style) });
  });
  const first = firstToKeepNegation(segment.text, written, direction);
  const [best, texts] = [beam[first], [written[first], ...written]];
  const confidence = Math.exp(sum(best.scores) / best.scores.length);

  const word = Math.exp(sum(best.scores)) < SURE_OF_WORD ? LONE_WORD.exec(segment.text)?.[2] : undefined;
  const guess = /\p{L}(?:.*\p{L})?/u.exec(texts[0])?.[0];
  const usual = word && guess && fromDictionary(word, guess, direction.from, tokeniser);
  if (usual)
    texts.unshift(
      applyCase(
        texts[0].replace(guess, () => usual),
        style,
      ),
    );

  const [text, ...alternatives] = new Set(texts);
  return { text, confidence, alternatives, words: locateWords(best, text, tokeniser) };
}
