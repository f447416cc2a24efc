import { wordSet } from '../../src/text/languages/rules.ts';
import { stripAccents } from '../../src/text/normalise.ts';
import { spanishAddress } from './es-address.ts';
import { spanishNumber } from './es-numbers.ts';
import { type CorpusRules, numeralMap } from './rules.ts';

export const es: CorpusRules = {
  commonWords: wordSet(`el la los las de del que qué y en un una es está por para con se su sus al lo le mi te tu
    pero más como cómo muy hay yo él ella este esta esto eso dónde cuando tengo tiene puede estoy ser sí
    a no me o e si ha he has son sin nos les mis usted todo ya hasta desde da di das ir ni están fue era`),
  numerals: numeralMap(`un=1 uno=1 una=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 once=11
    doce=12 trece=13 catorce=14 quince=15 dieciséis=16 diecisiete=17 dieciocho=18 diecinueve=19
    veinte=20 treinta=30 cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90
    cien=100 ciento=100 mil=1000 primer=1º primero=1º primera=1ª segundo=2º segunda=2ª tercer=3º tercero=3º
    tercera=3ª cuarto=4º cuarta=4ª quinto=5º quinta=5ª sexto=6º sexta=6ª`),
  spellNumber: spanishNumber,
  hurried: (text) => stripAccents(text).replace(/[¿¡]/g, ''),
  address: spanishAddress,
};
