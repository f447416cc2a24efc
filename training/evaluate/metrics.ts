/** Corpus BLEU and chrF with one reference, defined as sacreBLEU 2 defines them by default. */

const BLEU_ORDER = 4;
const CHRF_ORDER = 6;
const CHRF_BETA = 2;
const ENTITIES = { '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' };

interface Overlap {
  hypothesis: number;
  reference: number;
  matched: number;
}

/** The words of `text` under the WMT "13a" rules. */
function words13a(text: string): string[] {
  const plain = Object.entries(ENTITIES).reduce(
    (line, [entity, mark]) => line.replaceAll(entity, mark),
    text.replaceAll('<skipped>', ''),
  );
  const spaced = ` ${plain} `
    .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
    .replace(/(\D)([.,])/gu, '$1 $2 ')
    .replace(/([.,])(\D)/gu, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ');
  return spaced.match(/\S+/g) ?? [];
}

function overlap(hypothesis: readonly string[], reference: readonly string[], order: number): Overlap {
  const grams = (units: readonly string[]): string[] =>
    units.slice(order - 1).map((_, i) => units.slice(i, i + order).join(' '));
  const [ours, theirs] = [grams(hypothesis), grams(reference)];
  const unmatched = new Map<string, number>();
  for (const gram of theirs) unmatched.set(gram, (unmatched.get(gram) ?? 0) + 1);
  let matched = 0;
  for (const gram of ours) {
    const left = unmatched.get(gram) ?? 0;
    if (left > 0) matched++;
    unmatched.set(gram, left - 1);
  }
  return { hypothesis: ours.length, reference: theirs.length, matched };
}

/** For each order from 1, the overlap of each line. */
function overlaps(
  hypotheses: readonly string[],
  references: readonly string[],
  units: (text: string) => string[],
  orders: number,
): Overlap[][] {
  const lines = hypotheses.map((hypothesis, i) => [units(hypothesis), units(references[i])]);
  return Array.from({ length: orders }, (_, n) => lines.map(([ours, theirs]) => overlap(ours, theirs, n + 1)));
}

function total(lines: readonly Overlap[]): Overlap {
  const sum = (key: keyof Overlap): number => lines.reduce((count, line) => count + line[key], 0);
  return { hypothesis: sum('hypothesis'), reference: sum('reference'), matched: sum('matched') };
}

export function bleu(hypotheses: readonly string[], references: readonly string[]): number {
  const orders = overlaps(hypotheses, references, words13a, BLEU_ORDER).map(total);
  if (orders[0].matched === 0 || orders.some(({ hypothesis }) => hypothesis === 0)) return 0;
  let misses = 0;
  const logs = orders.map(({ matched, hypothesis }) => Math.log((matched || 0.5 ** ++misses) / hypothesis));
  const brevity = Math.min(0, 1 - orders[0].reference / orders[0].hypothesis);
  return 100 * Math.exp(brevity + logs.reduce((a, b) => a + b) / BLEU_ORDER);
}

export function chrF(hypotheses: readonly string[], references: readonly string[]): number {
  const orders = overlaps(hypotheses, references, (text) => text.match(/\S/gu) ?? [], CHRF_ORDER)
    .map((lines) => total(lines.filter(({ reference }) => reference > 0)))
    .filter(({ hypothesis }) => hypothesis > 0);
  const mean = (of: 'hypothesis' | 'reference'): number =>
    orders.reduce((sum, order) => sum + order.matched / order[of], 0) / orders.length;
  const [precision, recall] = [mean('hypothesis'), mean('reference')];
  return (100 * (1 + CHRF_BETA ** 2) * precision * recall) / (CHRF_BETA ** 2 * precision + recall) || 0;
}
