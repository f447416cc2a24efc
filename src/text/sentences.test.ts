import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedText } from '../../test-support/text.ts';
import { rulesFor } from './languages/index.ts';
import { normalise } from './normalise.ts';
import { splitSentences } from './sentences.ts';

test.each([
  ['en', 'Thanks. That helped!', ['Thanks.', 'That helped!']],
  ['en', 'i am lost. where is it? help', ['i am lost.', 'where is it?', 'help']],
  ['en', 'Note: bring cash.', ['Note:', 'bring cash.']],
  ['en', 'Mr. J. Smith pays 3.50 at 9 a.m. on Sunday.', ['Mr. J. Smith pays 3.50 at 9 a.m. on Sunday.']],
  ['en', 'It opens at 9 a.m. Come early.', ['It opens at 9 a.m.', 'Come early.']],
  ['en', 'Take bus No. 5. It is quick.', ['Take bus No. 5.', 'It is quick.']],
  ['en', 'I need vitamin C. Do you have any?', ['I need vitamin C.', 'Do you have any?']],
  ['en', '"Is it far?" she asked.', ['"Is it far?" she asked.']],
  ['en', 'Well... maybe not.', ['Well... maybe not.']],
  ['en', 'So sleepy 😴 Is there a bed? 🙏', ['So sleepy', 'Is there a bed?']],
  ['en', '2. Turn left.', ['Turn left.']],
  ['en', 'IT IS OK. GO.', ['IT IS OK.', 'GO.']],
  ['es', 'La Sra. Ruiz vive en la Avda. del Sol.', ['La Sra. Ruiz vive en la Avda. del Sol.']],
  ['es', 'Cuesta 3.50. ¿Paga Ud. ahora?', ['Cuesta 3.50.', '¿Paga Ud. ahora?']],
  ['es', '¡Hola!¿Qué tal?', ['¡Hola!', '¿Qué tal?']],
  ['es', 'Hola ¿Tiene agua?', ['Hola', '¿Tiene agua?']],
  ['es', 'Es bonito, ¿no?', ['Es bonito, ¿no?']],
  ['es', 'Soy de EE. UU. y viajo solo.', ['Soy de EE. UU. y viajo solo.']],
  ['fr', 'Bonjour. Merci.', ['Bonjour.', 'Merci.']],
])('%s: %s', (language, line, expected) => {
  expect(splitSentences(line, rulesFor(language)).map(({ text }) => text)).toEqual(expected);
});

test('splitting loses nothing', () => {
  fc.assert(
    fc.property(typedText.map(normalise), (line) => {
      const parts = splitSentences(line, rulesFor('es')).flatMap(({ before, text, after }) => [before, text, after]);
      expect(parts.join('')).toBe(line);
    }),
  );
});
