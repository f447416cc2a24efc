import { SaxesParser } from 'saxes';
import { readLines } from '../../src/cli/read-lines.ts';
import { sideNamer } from './language-names.ts';
import { isBlank, type Languages, type OnIncomplete, onOneLine, type Pair, type Side } from './pair.ts';

/** Inside a segment, these hold the source document's formatting codes rather than text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);

/** Pairs from a translation memory. Other languages in it are passed over. */
export async function* readTmx(path: string, languages: Languages, onIncomplete: OnIncomplete): AsyncGenerator<Pair[]> {
  const sideOf = sideNamer(languages);
  const parser = new SaxesParser();
  const pairs: Pair[] = [];
  let texts = ['', ''];
  let side: Side | undefined;
  let inSegment = false;
  let codeDepth = 0;
  const addText = (text: string): void => {
    if (inSegment && codeDepth === 0 && side !== undefined) texts[side] += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'seg') inSegment = true;
    else if (CODES.has(name)) codeDepth++;
    else if (name === 'tuv') {
      side = sideOf(attributes['xml:lang'] ?? attributes.lang ?? '');
      // Of two variants of one language, the first is taken.
      if (side !== undefined && texts[side]) side = undefined;
    }
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'seg') inSegment = false;
    else if (CODES.has(name)) codeDepth--;
    else if (name === 'tu') {
      if (texts.some(isBlank)) onIncomplete(path, parser.line);
      else pairs.push([onOneLine(texts[0].trim()), onOneLine(texts[1].trim())]);
      texts = ['', ''];
    }
  });
  parser.on('error', ({ message }) => {
    throw new Error(`${path}, line ${parser.line}: not valid TMX: ${message.replace(/^\d+:\d+: /, '')}`);
  });

  for await (const lines of readLines(path)) {
    parser.write(`${lines.join('\n')}\n`);
    yield pairs.splice(0);
  }
  parser.close();
}
