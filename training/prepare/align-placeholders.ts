import type { Placeholder } from '../../src/text/placeholders.ts';

/** Equal for 3.50 and 3,50, and for $5 and 5 $: translators respell what the translator copies. */
function value({ text }: Placeholder): string {
  const digits = text.replace(/\P{N}/gu, '').replace(/^0+(?=.)/, '');
  return digits + text.replace(/[\p{N}\p{P}\s]/gu, '').toLowerCase();
}

/** For each placeholder of the target, which of the source's it is. Undefined unless they pair off. */
export function alignPlaceholders(
  source: readonly Placeholder[],
  target: readonly Placeholder[],
): number[] | undefined {
  if (source.length !== target.length) return undefined;
  const unused: (string | undefined)[] = source.map(value);
  const indices: number[] = [];
  for (const placeholder of target) {
    const index = unused.indexOf(value(placeholder));
    if (index < 0) return undefined;
    unused[index] = undefined;
    indices.push(index);
  }
  return indices;
}
