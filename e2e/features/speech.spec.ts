import type { Page } from '@playwright/test';
import { button, goTo, translate } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

/** Headless Chromium has no voices, so these stand in. `spoken` collects what they are asked to say. */
function giveVoices(page: Page, voices: object[]): Promise<void> {
  return page.evaluate((listed) => {
    const { spoken } = Object.assign(window, {
      spoken: [],
      SpeechSynthesisUtterance: class {
        constructor(public text: string) {}
      },
    });
    speechSynthesis.getVoices = () => listed as never;
    speechSynthesis.speak = ({ text, voice, rate, onend, onerror }) => {
      if (voice.name === 'absent') return onerror.call(null, { error: 'synthesis-failed' });
      spoken.push([voice.name, rate, text]);
      onend.call(null);
    };
  }, voices);
}

const CLOUD = { name: 'cloud', lang: 'es-ES', localService: false };

test('listen uses an offline voice that works, at normal and slow speed', async ({ app }) => {
  await giveVoices(app, [
    CLOUD,
    { name: 'absent', lang: 'es_US', localService: true },
    { name: 'local', lang: 'spa-ESP', localService: true },
  ]);
  await translate(app, 'Thank you.');
  await button(app, 'Listen').click();
  await button(app, 'Listen slowly').click();
  expect(await app.evaluate('spoken')).toEqual([
    ['local', 1, 'Gracias.'],
    ['local', 0.6, 'Gracias.'],
  ]);
});

test('with no offline voice it says how to get one, and sends the text to no other', async ({ app }) => {
  await giveVoices(app, [CLOUD, { name: 'english', lang: 'en-GB', localService: true }]);
  await translate(app, 'Thank you.');
  await button(app, 'Listen').click();
  await expect(app.getByText(/no offline Spanish voice.*Android.*iPhone/)).toBeVisible();
  expect(await app.evaluate('spoken')).toEqual([]);
});

test('in a conversation each half reads what the other typed, and the far one faces away', async ({ app }) => {
  await goTo(app, 'Talk');
  const [english, spanish] = [app.getByTestId('half-en'), app.getByTestId('half-es')];
  await english.getByRole('textbox').fill('I need a doctor.');
  await expect(spanish.locator('output')).toHaveText(/^Necesito/);
  await expect(spanish).toHaveCSS('rotate', '180deg');
  await spanish.getByRole('textbox').fill('¿Dónde está el hotel?');
  await expect(english.locator('output')).toHaveText(/^Where('s| is) the hotel\?$/);
  await expect(spanish.locator('output')).toHaveText(/^Necesito/);
});

test('a microphone is offered only for a language that is recognised on the device', async ({ app }) => {
  await app.evaluate(`window.SpeechRecognition = class {
    static available = async ({ langs, processLocally }) => (processLocally && langs[0] !== 'es-ES' ? 'unavailable' : 'available');
    start() { this.onresult({ results: [[{ transcript: this.processLocally ? 'gracias' : 'uploaded' }]] }); this.onend(); }
    stop() {}
  }`);
  await goTo(app, 'Talk');
  await button(app, 'Dictate in Spanish').click();
  await expect(app.getByTestId('half-en').locator('output')).toHaveText(/thank/i);
  await expect(button(app, 'Dictate in English')).toHaveCount(0);
});
