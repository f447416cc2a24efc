import { wordSet } from '../../src/text/languages/rules.ts';
import { stripAccents } from '../../src/text/normalise.ts';
import { spanishAddress } from './es-address.ts';
import type { CorpusRules } from './rules.ts';

export const es: CorpusRules = {
  commonWords: wordSet(`el la los las de del que qué y en un una es está por para con se su sus al lo le mi te tu
    pero más como cómo muy hay yo él ella este esta esto eso dónde cuando tengo tiene puede estoy ser sí
    a no me o e si ha he has son sin nos les mis usted todo ya hasta desde da di das ir ni están fue era`),
  hurried: (text) => stripAccents(text).replace(/[¿¡]/g, ''),
  address: spanishAddress,
};
