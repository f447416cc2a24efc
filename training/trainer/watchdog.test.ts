import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { Watchdog } from './watchdog.ts';

test('a failure rejects the work that waits, and all that follows', async () => {
  const watchdog = new Watchdog();
  const waiting = watchdog.guard(new Promise(() => {}));
  watchdog.fail(new Error('gone'));
  await expect(waiting).rejects.toThrow('gone');
  await expect(watchdog.guard(new Promise(() => {}))).rejects.toThrow('gone');
});

test('a finished result is not kept', async () => {
  const watchdog = new Watchdog();
  const result = await watchdog.guard(Promise.resolve({})).then((value) => new WeakRef(value));
  await setTimeout();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(result.deref()).toBeUndefined();
  expect(await watchdog.guard(Promise.resolve(1))).toBe(1);
});
