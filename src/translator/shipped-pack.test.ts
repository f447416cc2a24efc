import { expect, test } from 'vitest';
import { readPack, SHIPPED_PACK } from '../cli/pack-folder.ts';
import { openTranslator } from './open.ts';
import { DEFAULTS, type TranslateOptions } from './options.ts';

const pack = await readPack(SHIPPED_PACK);
const { translator } = await openTranslator(pack, ['wasm']);

async function translate(from: string, line: string, options?: Partial<TranslateOptions>): Promise<string> {
  return (await translator.translate([line], { ...DEFAULTS, from, to: from === 'en' ? 'es' : 'en', ...options }))[0];
}

/** Our own example of each kind of fault that has been reported against other translators. */
test.each([
  ['a digit lost from a price', 'en', 'The room costs $84.50 a night.', /habitación cuesta \$84\.50/],
  ['thousands corrupted', 'es', 'La casa cuesta 2.450.118 euros.', /house costs 2\.450\.118 euros\.$/],
  ['a currency swapped', 'es', 'El mapa cuesta 18 soles.', /map costs 18 soles\.$/],
  ['a dose altered', 'es', 'Tome 400 mg cada 8 horas.', /^Take 400 mg every 8 hours\.$/],
  ['a code altered', 'en', 'My flight is UX1094.', /vuelo.* UX1094\.$/],
  ['am or pm invented', 'es', 'El autobús llega a las 6:20.', /bus arrives at 6:20\.$/],
  ['a bare number', 'en', '305', /^305$/],
  ['capitals untranslated', 'en', 'WHERE IS THE PHARMACY?', /^¿DÓNDE .* FARMACIA\?$/],
  ['a menu in capitals', 'es', 'ENSALADA DE TOMATE', /^TOMATO SALAD$/],
  ['a stray capital', 'en', 'GOod night', /^Buenas noches$/],
  ['a name losing its capital', 'es', 'Mi hermana vive en León.', /lives in Le[oó]n\.$/],
  ['a name gaining text', 'en', 'Irene Aldridge', /^Irene Aldridge$/],
  ['an unknown name mangled', 'en', 'We are in Chichicastenango.', /en Chichicastenango\.$/],
  ['a label dropped or translated', 'en', 'Peter: The bus is late.', /^Peter: .*(bús|bus)/],
  ['a name that is a word', 'es', 'Lucía: Estoy en casa.', /^Lucía: I.* home\.$/],
  ['an emoji ending the output', 'en', 'I am hungry. 🍕 Is the kitchen open?', /hambre\. 🍕 ¿.*cocina.*\?$/],
  ['an emoji replaced', 'es', 'Muchas gracias 🙏🏿', /^Thank.* 🙏🏿$/],
  [
    'a URL translated',
    'en',
    'Buy it at https://example.org/red-bus/tickets.',
    / https:\/\/example\.org\/red-bus\/tickets\.$/,
  ],
  ['an address broken', 'es', 'Escriba a playa.roja@example.org.', / playa\.roja@example\.org\.$/],
  ['an ampersand', 'en', 'Bread & butter', /^Pan (&|y|con) mantequilla$/i],
  ['rare symbols', 'en', 'The code is mar[4]~%.', / mar\[4\]~%\.$/],
  ['a single word looping', 'en', 'spoon', /^cuchara$/],
  ['a single word copied', 'es', 'Cerrado', /^Closed$/],
  ['repetitive input', 'es', 'sí sí sí sí sí', /^yes( yes){4}$/],
  ['blank input', 'en', ' \t', /^$/],
  ['punctuation alone', 'es', '¿?', /^¿\?$/],
  ['a sentence dropped', 'en', 'It is cold. I want a coat. Help me.', /frío\. .*abrigo\. Ay[uú]d/],
  ['the source echoed', 'en', 'He left his keys in the kitchen.', /llaves en la cocina\.$/],
  ['no accents', 'es', 'donde esta la estacion', /where.* the station/],
  ['a curly apostrophe, and a negation', 'en', 'I can’t drink milk.', /^No puedo (beber|tomar) leche/],
  ['a negation dropped', 'es', 'Agua no potable', /^(No|Un)/],
  ['an abbreviation ending a sentence', 'es', 'El Sr. Molina vive aquí.', /^Mr\.? Molina lives here\.$/],
  ['decomposed accents', 'es', 'El niño tomó café.'.normalize('NFD'), /(boy|child) .*coffee\.$/],
])('%s', async (_, from, line, expected) => {
  expect(await translate(from, line)).toMatch(expected);
});

test('formality chooses between usted and tú', async () => {
  expect(await translate('en', 'Do you have a map?')).toMatch(/tiene /i);
  expect(await translate('en', 'Do you have a map?', { formality: 'informal' })).toMatch(/tienes /i);
});

test('a backend that cannot start gives way to the next', async () => {
  expect((await openTranslator(pack, ['webgl', 'wasm'])).backend).toBe('wasm');
  await expect(openTranslator(pack, ['webgl'])).rejects.toThrow('webgl');
  await openTranslator(pack, ['wasm']);
});
