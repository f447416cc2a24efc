const SMALL = `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
  diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis
  veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = 'cero diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa'.split(' ');
const HUNDREDS = 'cero cient doscient trescient cuatrocient quinient seiscient setecient ochocient novecient'.split(
  ' ',
);

function spell(value: number, ending: 'os' | 'as'): string {
  const then = (link: string, rest: number): string => (rest ? link + spell(rest, ending) : '');
  if (value < 30) return SMALL[value];
  if (value < 100) return TENS[Math.floor(value / 10)] + then(' y ', value % 10);
  if (value === 100) return 'cien';
  if (value < 1000) return HUNDREDS[Math.floor(value / 100)] + (value < 200 ? 'o' : ending) + then(' ', value % 100);
  return `${value < 2000 ? '' : `${SMALL[Math.floor(value / 1000)]} `}mil${then(' ', value % 1000)}`;
}

/** Undefined for an hour of the clock, and for hundreds before a word whose gender does not show. */
export function spanishNumber(value: number, before: string, after: string): string | undefined {
  if (/\blas $/i.test(before) || /^ (?:de la|y (?:media|cuarto)|menos|mil)\b/.test(after)) return undefined;
  const counted = /^ \p{L}+/u.exec(after)?.[0] ?? '';
  const masculine = /(?:os|días|dólares|soles|meses|quetzales|colones)$/.test(counted);
  if (value >= 100 && !masculine && !/(?:as|veces|noches)$/.test(counted)) return undefined;
  return spell(value, masculine ? 'os' : 'as');
}
