import type { Page } from '@playwright/test';
import { expect, test, translate } from './support/fixtures.ts';

const TEXT = 'Is there a pharmacy near here? My ticket cost $45. I am allergic to shellfish.';

async function choose(page: Page, setting: string, running: string): Promise<void> {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: setting }).check();
  await expect(page.getByTestId('backend')).toHaveText(`Running on ${running}.`);
  await page.getByRole('button', { name: 'Close' }).click();
}

for (const search of ['beam', 'greedy']) {
  test(`WebGL gives the same text as WASM, offline: ${search}`, async ({ app, server }) => {
    server.stop();
    await choose(app, search, 'WASM');
    const onWasm = await translate(app, TEXT);
    expect(onWasm).toContain('farmacia');
    await translate(app, '');
    await choose(app, 'WebGL', 'WebGL');
    expect(await translate(app, TEXT)).toBe(onWasm);
  });
}

/** Makes the translation worker run `code` first, as if its browser lacked something. */
function inWorker(code: string) {
  return (response, content: Buffer) => response.end(`${code};${content}`);
}

test('without WebAssembly it falls back to WebGL', async ({ page, server }) => {
  server.faults.set('assets/translate-', inWorker('delete self.WebAssembly'));
  await page.goto(server.url);
  expect(await translate(page, 'water')).toBe('agua');
  await choose(page, 'WASM', 'WebGL');
});

test('without WebGL it falls back to WASM', async ({ page, server }) => {
  server.faults.set('assets/translate-', inWorker('OffscreenCanvas.prototype.getContext = () => null'));
  await page.goto(server.url);
  await choose(page, 'WebGL', 'WASM');
  expect(await translate(page, 'water')).toBe('agua');
});

test("the settings credit the pack's data", async ({ app }) => {
  await app.getByRole('button', { name: 'Settings' }).click();
  await expect(app.getByRole('dialog')).toContainText("Tatoeba's contributors");
});
