const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'zero ten twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function spell(value: number): string {
  if (value < 20) return SMALL[value];
  if (value < 100) return TENS[Math.floor(value / 10)] + (value % 10 ? `-${SMALL[value % 10]}` : '');
  const [unit, word] = value < 1000 ? [100, 'hundred'] : [1000, 'thousand'];
  const rest = value % unit;
  // British usage says "and"; the even numbers get it, so that both are learned.
  const link = rest < 100 && rest % 2 === 0 ? ' and ' : ' ';
  return `${SMALL[Math.floor(value / unit)]} ${word}${rest ? link + spell(rest) : ''}`;
}

/** Undefined in "the two of us", "a two-day pass" and the like, where another number changes the words around it. */
export function englishNumber(value: number, before: string, after: string): string | undefined {
  return /\b(?:an?|the|those|these|you|we|us) $/i.test(before) || /^(?:-|'| o'clock)/.test(after)
    ? undefined
    : spell(value);
}
