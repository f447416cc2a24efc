import { MARK } from '../placeholders.ts';
import { spanishLemmas } from './es-lemmas.ts';
import { type LanguageRules, NOT_LATIN, wordSet } from './rules.ts';

const ORDINAL = new RegExp(`${MARK}\\.?(?:(ª|[rdt]a)|º|er|[rdtmvn]o)(?!\\p{L})`, 'gu');

export const es: LanguageRules = {
  titles: wordSet(`sr sra srta sres sras dr dra dña lic ing prof profa sto sta av avda avd pza ctra gral
    ee p.ej ej vs aprox`),
  abbreviations: wordSet(`etc ud uds vd vds uu ee.uu cía dpto depto apto núm nro pág págs tel tfno min máx
    mín hs hrs izq izda dcha der col km cda cdta ene feb abr ago sept oct nov dic lun mié jue vie sáb`),
  lettered: wordSet(
    'vitamina hepatitis tipo puerta terminal andén línea fila asiento zona bloque talla plan grupo salida',
  ),
  conjunctions: wordSet('y pero o porque aunque mientras cuando donde si entonces sino pues'),
  negation: {
    plain: /(?<!\p{L})(?:no|nunca|sin) (?!embargo)\p{L}/iu,
    any: /(?<!\p{L})(?:(?:no|ni|nunca|jamás|sin|nada|nadie|tampoco)(?!\p{L})|ning|prohib|in|im|des)/iu,
  },
  numberSuffixes: wordSet('º ª er ro ra do da to ta mo vo no am pm a.m p.m h hs hrs min'),
  foreignScript: NOT_LATIN,
  // The network knows an ordinal's ending as º or ª.
  simplify: (masked) => masked.replace(ORDINAL, (_, feminine?: string) => MARK + (feminine ? 'ª' : 'º')),
  lemmas: spanishLemmas,
};
