import type { ModelSpec } from '../pack/model.ts';
import { foldCase } from './casing.ts';
import type { Entry } from './dictionary.ts';
import { HINT_CLOSE, HINT_OPEN, type HintChoice, Hinter } from './hints.ts';
import { rulesFor } from './languages/index.ts';
import { CAPITAL, fromPieces, toPieces, UPPER } from './pieces.ts';
import { keepNumbersApart, MARK, type Masked, type Placeholder } from './placeholders.ts';
import { byteIds, Subwords } from './subwords.ts';
import { type Formality, SLOTS, TAG } from './tags.ts';

export interface Direction {
  from: string;
  to: string;
  formality: Formality;
}

/** Ways in which training varies a source. */
export interface Variation {
  firstSlot?: number;
  chooseHint?: HintChoice;
}

/** Digits come only from placeholders, so no number can be invented; and a translation is one line. */
const NEVER_SPELLED = '0123456789\0\t\n\v\f\r';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A masked sentence as the pieces that the network reads or writes. */
export function sentencePieces(masked: string, language: string, isName?: (word: string) => boolean): string[] {
  const folded = foldCase(masked, isName);
  return toPieces(rulesFor(language).simplify?.(folded) ?? folded);
}

/** Turns masked sentences into token ids and back. */
export class Tokeniser {
  readonly subwords: Subwords;
  readonly end: number;
  /** The token for each placeholder slot. */
  private readonly slots: readonly number[];
  private readonly textual: Uint8Array;
  private readonly markerIds: ReadonlyMap<string, number>;
  private readonly tagBytes: ReadonlyMap<number, number[]>;
  private readonly hinters = new Map<string, Hinter>();

  constructor(private readonly spec: Pick<ModelSpec, 'vocabulary' | 'dictionaries'>) {
    const subwords = new Subwords(spec.vocabulary);
    this.subwords = subwords;
    this.end = subwords.tag(TAG.end);
    this.slots = Array.from({ length: SLOTS }, (_, index) => subwords.tag(TAG.slot(index)));
    const cases = [
      [CAPITAL, subwords.tag(TAG.capital)],
      [UPPER, subwords.tag(TAG.upper)],
    ] as const;
    this.markerIds = new Map([
      ...cases,
      [HINT_OPEN, subwords.tag(TAG.hintOpen)],
      [HINT_CLOSE, subwords.tag(TAG.hintClose)],
    ]);
    const spelled = [...cases, ...this.slots.map((id) => [MARK, id] as const)];
    this.tagBytes = new Map(spelled.map(([text, id]) => [id, [...encoder.encode(text)]]));
    this.textual = new Uint8Array(subwords.size).fill(1, spec.vocabulary.tags.length);
    for (const [, id] of cases) this.textual[id] = 1;
    for (const id of byteIds(NEVER_SPELLED, spec.vocabulary.tags.length)) this.textual[id] = 0;
  }

  /** Whether a token is spelling or capitalisation that a translation may use freely. */
  isText(id: number): boolean {
    return this.textual[id] === 1;
  }

  slotsIn(ids: readonly number[]): number[] {
    return ids.filter((id) => this.slots.includes(id));
  }

  /** The direction's tag comes first. Each placeholder becomes its kind and a slot. */
  source(
    { text, placeholders }: Masked,
    { from, to, formality }: Direction,
    { firstSlot = 0, chooseHint }: Variation = {},
  ): number[] {
    const ids = [this.subwords.tag(TAG.to(to))];
    if (formality !== 'auto') ids.push(this.subwords.tag(TAG.formality(formality)));
    const pieces = sentencePieces(text, from);
    this.append(ids, this.hinter(from)?.hint(pieces, chooseHint) ?? pieces, (index) => [
      this.subwords.tag(TAG.kind(placeholders[index].kind)),
      this.slots[firstSlot + index],
    ]);
    if (this.spec.vocabulary.specialEnding) ids.push(this.end);
    return ids;
  }

  /** What the network should write. `slots` gives the source's slot for each mark in `pieces`. */
  target(pieces: readonly string[], slots: readonly number[]): number[] {
    const ids: number[] = [];
    this.append(ids, pieces, (index) => [this.slots[slots[index]]]);
    ids.push(this.end);
    return ids;
  }

  /** Reads what the network wrote, given the source's placeholders. */
  read(ids: readonly number[], language: string, sourcePlaceholders: readonly Placeholder[]): Masked {
    const placeholders = ids.flatMap((id) => sourcePlaceholders[this.slots.indexOf(id)] ?? []);
    const bytes = ids.flatMap((id) => this.tagBytes.get(id) ?? this.subwords.bytes(id));
    const text = keepNumbersApart({ text: fromPieces(decoder.decode(Uint8Array.from(bytes))), placeholders });
    const values = placeholders.map((placeholder) => placeholder.text);
    return { text: rulesFor(language).respell?.(text, values) ?? text, placeholders };
  }

  /** Groups a translation's tokens into words, each with the indices of its first and last token. */
  words(ids: readonly number[]): { spelling: string; first: number; last: number }[] {
    const groups: { bytes: number[]; first: number; last: number }[] = [];
    ids.forEach((id, at) => {
      const bytes = this.subwords.bytes(id);
      const open = groups.at(-1);
      // A letter or an apostrophe continues a word. Any byte past ASCII is taken for part of a letter.
      const continues = bytes[0] > 127 || /[A-Za-z']/.test(String.fromCharCode(bytes[0] ?? 0));
      if (open && continues) Object.assign(open, { bytes: [...open.bytes, ...bytes], last: at });
      else groups.push({ bytes, first: at, last: at });
    });
    return groups.map(({ bytes, ...span }) => ({ spelling: decoder.decode(Uint8Array.from(bytes)), ...span }));
  }

  /** A word's entries in the dictionary, if there is one. */
  lookUp(word: string, language: string): Entry[] {
    return this.hinter(language)?.lookUp(word) ?? [];
  }

  /** Whether a word belongs to the language. Without a dictionary, every word is taken to. */
  knows(word: string, language: string): boolean {
    return this.hinter(language)?.knows(word) ?? true;
  }

  /** Built on first use, so that starting up indexes one direction at most. */
  private hinter(language: string): Hinter | undefined {
    const dictionary = this.spec.dictionaries?.[language];
    if (dictionary && !this.hinters.has(language)) this.hinters.set(language, new Hinter(dictionary, language));
    return this.hinters.get(language);
  }

  private append(ids: number[], pieces: readonly string[], placeholder: (index: number) => number[]): void {
    let marks = 0;
    for (const piece of pieces) {
      const marker = this.markerIds.get(piece);
      if (marker !== undefined) ids.push(marker);
      else for (const id of piece === MARK ? placeholder(marks++) : this.subwords.encode(piece)) ids.push(id);
    }
  }
}
