import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { processEndpoint } from './process-endpoint.ts';

test('a message to a process that has gone is dropped', async () => {
  const child = spawn(process.execPath, ['-e', ''], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  await once(child, 'close');
  const onError = vi.fn();
  child.on('error', onError);
  processEndpoint(child).postMessage({});
  await setImmediate();
  expect(onError).not.toHaveBeenCalled();
});
