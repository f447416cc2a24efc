import { expect, test } from 'vitest';
import { NewestWins } from './newest-wins.ts';

test('of requests that wait, only the newest runs', async () => {
  const requests = new NewestWins();
  const ran: number[] = [];
  const results = await Promise.all([1, 2, 3].map((n) => requests.run(async () => ran.push(n) && n)));
  expect(results).toEqual([undefined, undefined, 3]);
  expect(ran).toEqual([3]);
});

test('a running request stops at its next pause', async () => {
  const requests = new NewestWins();
  let later: Promise<string | undefined> | undefined;
  const earlier = await requests.run(async (pause) => {
    later = requests.run(async () => 'new');
    await pause();
    return 'old';
  });
  expect([earlier, await later]).toEqual([undefined, 'new']);
});

test('a failure is passed on', async () => {
  await expect(new NewestWins().run(() => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
});
