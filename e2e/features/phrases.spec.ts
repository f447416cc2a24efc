import { button, goTo, historySources, translate } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test('the phrasebook lists by situation, and is searched in either language without accents', async ({ app }) => {
  const rows = app.getByRole('listitem');
  await goTo(app, 'Phrases');
  await expect(rows.first()).toContainText(/Help!.*¡Auxilio!.*Spain ¡Socorro!/);
  await app.getByRole('radio', { name: 'Money' }).check();
  await expect(rows.filter({ hasText: 'Auxilio' })).toHaveCount(0);
  await app.getByRole('searchbox').fill('PEANUT');
  await expect(rows.first()).toContainText(/cacahu|maní/);
  await app.getByRole('searchbox').fill('policia llame');
  await expect(rows.first()).toContainText('police');
  await button(rows.first(), 'Save phrase').click();
  await goTo(app, 'History');
  await expect(historySources(app)).toHaveText([/police/]);
});

test('show fills the screen, flips, keeps the screen awake, and closes with Back', async ({ app }) => {
  await app.evaluate(() => {
    const locks = Object.assign(window, { awake: 0 });
    navigator.wakeLock.request = async () => ++locks.awake && ({ release: async () => void locks.awake-- } as never);
  });
  const text = await translate(app, 'I am allergic to penicillin.');
  await button(app, 'Show').click();
  const shown = app.getByTestId('shown');
  await expect(shown).toHaveText(text);
  await expect
    .poll(() => shown.evaluate((box) => Number.parseFloat(getComputedStyle(box).fontSize)))
    .toBeGreaterThan(40);
  expect(await shown.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect.poll(() => app.evaluate('awake')).toBe(1);
  await button(app, 'Flip').click();
  await expect(shown).toHaveCSS('rotate', '180deg');
  await app.goBack();
  await expect(shown).toHaveCount(0);
  await expect.poll(() => app.evaluate('awake')).toBe(0);
});
