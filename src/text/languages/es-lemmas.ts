import { type Inflection, type Lemma, undo } from './inflection.ts';

/** Everything here is spelled without accents. */
const NOMINAL: readonly Inflection[] = [
  // Each word of a term takes the plural: pimientos rellenos.
  [/(?<=[aeiou])s(?= |$)/g, [''], ['n', 'adj']],
  [/es$/, [''], ['n', 'adj']],
  [/ces$/, ['z'], ['n', 'adj']],
  [/as?$/, ['o'], ['adj']],
  [/(?<=or|es|on|an|ol)as?$/, [''], ['adj', 'n']],
  [/(?<=er|ari|ad|ic|in|og)as?$/, ['o'], ['n']],
  [/isim[oa]s?$/, ['o', 'e', ''], ['adj']],
  [/c?it([oa])s?$/, ['$1', 'e', ''], ['n', 'adj']],
];

const FUTURE = 'e as a emos eis an ia ias iamos iais ian'.split(' ');
const AR =
  `o as a amos ais an e es emos eis en aste asteis aron aba abas abamos abais aban ara aras aramos aran ase ases asen
  ado ada ados adas ando ad ar`.split(/\s+/);
const ER_IR =
  `o es e emos imos eis is en a as amos ais an i iste io isteis ieron ia ias iamos iais ian iera ieras ieramos
  ieran iese iesen ido ida idos idas iendo yendo yo yeron yera ye yen ya yan ed id er ir`.split(/\s+/);
const CONJUGATIONS = Object.entries({ ar: AR, er: ER_IR, ir: ER_IR }).map(([infinitive, endings]) => ({
  infinitive,
  endings: [...endings, ...FUTURE.map((ending) => infinitive + ending)],
}));
const PRONOUNS = [/l[oae]s?$/, /(?:me|te|se|nos)(?:l[oae]s?)?$/];
const SPELLING: readonly (readonly [RegExp, string])[] = [
  [/zc$|qu$|z$/, 'c'],
  [/gu$|j$/, 'g'],
  [/c$/, 'z'],
  [/g$/, 'gu'],
];
const VOWELS: readonly (readonly [RegExp, string])[] = [
  [/ie?(?=[^aeiou]+u?$)/, 'e'],
  [/ue?(?=[^aeiou]+$)/, 'o'],
  [/ie(?=r$)/, 'i'],
];

function variants(stem: string, changes: typeof SPELLING): string[] {
  return [stem, ...changes.filter(([from]) => from.test(stem)).map(([from, to]) => stem.replace(from, to))];
}

function infinitives(form: string): string[] {
  const options = CONJUGATIONS.flatMap(({ infinitive, endings }) =>
    endings
      .filter((ending) => form.endsWith(ending) && form.length > ending.length + 1)
      .map((ending) => ({ infinitive, stems: variants(form.slice(0, -ending.length), SPELLING) })),
  );
  return [
    ...options.flatMap(({ infinitive, stems }) => stems.map((stem) => stem + infinitive)),
    ...options.flatMap(({ infinitive, stems }) =>
      stems.flatMap((stem) => variants(stem, VOWELS).slice(1)).map((stem) => stem + infinitive),
    ),
  ];
}

export function spanishLemmas(word: string): Lemma[] {
  const verbs = word.includes(' ')
    ? []
    : [...new Set([word, ...PRONOUNS.map((pronouns) => word.replace(pronouns, ''))])].flatMap(infinitives);
  return [
    ...undo(word, NOMINAL),
    ...[...verbs, ...verbs.map((verb) => `${verb}se`)].map((verb): Lemma => [verb, ['v']]),
  ];
}
