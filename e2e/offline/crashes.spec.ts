import { release } from '../../test-support/releases.ts';
import { button, expectNotReady, expectReady, inSettings } from '../support/actions.ts';
import { killWorker } from '../support/faults.ts';
import { expect, expectRunning, test } from '../support/fixtures.ts';

test('a worker that throws, or vanishes, is replaced offline', async ({ installed, server }) => {
  server.down = true;
  const replaced = installed.waitForEvent('worker');
  await installed.workers()[0].evaluate("setTimeout(() => { throw new Error('on purpose') })");
  await replaced;
  await expectRunning(installed, await release(1));
  await killWorker(installed);
  await installed.getByTestId('source').clear();
  await expectRunning(installed, await release(1));
});

test('a worker that keeps dying ends in a message, and a way to start again', async ({ installed }) => {
  for (let i = 0; i < 3; i++) {
    await killWorker(installed);
    await expectReady(installed);
  }
  await installed.workers()[0].evaluate('setTimeout(() => close())');
  await expectNotReady(installed, 'could not run');
  await button(installed, 'Try again').click();
  await expectRunning(installed, await release(1));
});

test('when the WebGL context is lost, WASM takes over and no nonsense is shown', async ({ installed }) => {
  await installed.getByTestId('source').clear();
  await inSettings(installed, async (dialog) => {
    await dialog.getByRole('radio', { name: 'WebGL' }).check();
    await expect(dialog.getByTestId('backend')).toHaveText('Running on WebGL.');
  });
  await installed.workers()[0].evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = function () {
      this.getExtension('WEBGL_lose_context')?.loseContext();
    };
  });
  await expectRunning(installed, await release(1));
  await inSettings(installed, (dialog) => expect(dialog.getByTestId('backend')).toHaveText('Running on WASM.'));
});
