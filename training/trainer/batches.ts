import type { Random } from '../random.ts';

/** Token ids. The source's first token, the direction tag, also starts the decoder. */
export interface Example {
  source: readonly number[];
  target: readonly number[];
}

/** Time-major, as the network takes it. */
export interface Batch {
  size: number;
  sources: Int32Array;
  decoderInputs: Int32Array;
  /** The decoder's rows that are not padding, and the token that each should predict. */
  labelRows: Int32Array;
  labels: Int32Array;
}

export function toBatch(examples: readonly Example[]): Batch {
  const size = examples.length;
  const sources = new Int32Array(size * examples[0].source.length);
  const decoderInputs = new Int32Array(size * Math.max(...examples.map(({ target }) => target.length)));
  const labelRows: number[] = [];
  const labels: number[] = [];
  examples.forEach(({ source, target }, index) => {
    source.forEach((id, step) => {
      sources[step * size + index] = id;
    });
    target.forEach((id, step) => {
      decoderInputs[step * size + index] = step === 0 ? source[0] : target[step - 1];
      labelRows.push(step * size + index);
      labels.push(id);
    });
  });
  return { size, sources, decoderInputs, labelRows: Int32Array.from(labelRows), labels: Int32Array.from(labels) };
}

/** Blurs the sorting by target length, so that a batch does not teach one length or one direction. */
const LENGTH_BLUR = 4;

/** Groups of about `tokens` target tokens, in random order. A group's sources share one length. */
export function groupExamples(examples: readonly Example[], tokens: number, random: Random): Example[][] {
  const byLength: { example: Example; rank: number }[][] = [];
  for (const example of examples) {
    byLength[example.source.length] ??= [];
    byLength[example.source.length].push({ example, rank: example.target.length + LENGTH_BLUR * random.float() });
  }
  const groups = byLength.flatMap((bucket) => {
    const total = bucket.reduce((sum, { example }) => sum + example.target.length, 0);
    const parts: Example[][] = Array.from({ length: Math.max(1, Math.round(total / tokens)) }, () => []);
    let placed = 0;
    for (const { example } of bucket.sort((a, b) => a.rank - b.rank)) {
      parts[Math.floor((placed / total) * parts.length)].push(example);
      placed += example.target.length;
    }
    return parts.filter((part) => part.length > 0);
  });
  return random.shuffle(groups);
}
