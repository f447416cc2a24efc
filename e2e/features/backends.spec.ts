import type { Page } from '@playwright/test';
import { button, inSettings, translate } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

const TEXT = 'Is there a pharmacy? It cost $45.';

function choose(page: Page, setting: string, running: string): Promise<void> {
  return inSettings(page, async (dialog) => {
    await dialog.getByRole('radio', { name: setting }).check();
    await expect(dialog.getByTestId('backend')).toHaveText(`Running on ${running}.`);
  });
}

for (const search of ['beam', 'greedy']) {
  test(`WebGL gives the same text as WASM, offline: ${search}`, async ({ app }) => {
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

test('the speed test times both engines, and picks the faster', async ({ app }) => {
  await inSettings(app, async (dialog) => {
    await button(dialog, 'Test speed and pick the faster').click();
    const report = dialog.getByTestId('speed');
    await expect(report).toHaveText(/^(\w+: \d+ ms a sentence\. ?){2}$/);
    await expect(dialog.getByRole('radio', { name: (await report.textContent()).split(':')[0] })).toBeChecked();
  });
});
