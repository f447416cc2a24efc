import { expect, test } from 'vitest';
import { readPack, SHIPPED_PACK } from '../cli/pack-folder.ts';
import { openTranslator } from './open.ts';
import { DEFAULTS, type TranslateOptions } from './options.ts';

const pack = await readPack(SHIPPED_PACK);
const { translator } = await openTranslator(pack, ['wasm']);

async function translate(from: string, line: string, options?: Partial<TranslateOptions>): Promise<string> {
  return (await translator.translate([line], { ...DEFAULTS, from, to: from === 'en' ? 'es' : 'en', ...options }))[0];
}

test.each([
  ['en', 'The room costs $84.50 a night.', /habitación cuesta \$84\.50/],
  ['en', 'WHERE IS THE PHARMACY?', /^¿DÓNDE .* FARMACIA\?$/],
  ['en', 'I am hungry. 🍕 Is the kitchen open?', /hambre\. 🍕 ¿.*cocina.*\?$/],
  ['en', 'My flight is UX1094.', /vuelo.* UX1094\.$/],
  ['en', 'I can’t drink milk.', /^No puedo (beber|tomar) leche/],
  ['en', 'spoon', /^cuchara$/],
  ['es', 'Tome 400 mg cada 8 horas.', /^Take 400 mg every 8 hours\.$/],
  ['es', 'El autobús llega a las 6:20.', /bus arrives at 6:20\.$/],
  ['es', 'donde esta la estacion', /where.* the station/],
  ['es', 'El Sr. Molina vive aquí.', /^Mr\.? Molina lives here\.$/],
  ['es', 'Cerrado', /^Closed$/],
])('%s: %s', async (from, line, expected) => {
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
