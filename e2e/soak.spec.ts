import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { rollBack } from '../src/cli/publish-pack.ts';
import { PROBE, release } from '../test-support/releases.ts';
import { Random } from '../training/random.ts';
import { button, expectReady, translate } from './support/actions.ts';
import { cutAt, DOWNLOAD_FAULTS, evictAppFiles, evictPack, harmStoredShard, killWorker } from './support/faults.ts';
import { expect, expectOffline, test } from './support/fixtures.ts';
import { NEXT_RELEASE } from './support/global-set-up.ts';

const STEPS = 3;
const PACKS = [1, 2, 3];

/** Waits until the page says one way or the other, and gives whether it is ready. */
async function settle(page: Page): Promise<boolean> {
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  const badge = page.getByText(/^(Not ready|Ready) offline$/);
  return (await badge.textContent()) === 'Ready offline';
}

/** Accepts an update or an app release if one is offered soon. */
const accept = (page: Page, name: string): Promise<void> =>
  button(page, name)
    .first()
    .click({ timeout: 700 })
    .catch(() => {});

for (let seed = 1; seed <= Number(process.env.SOAK ?? 0); seed++) {
  test(`random faults, seed ${seed}`, async ({ installed, context, server, publish }) => {
    const random = new Random('soak', seed);
    const packs = await Promise.all(PACKS.map(release));
    const stale = readFileSync(join(server.packs, 'manifest.json'));
    let page = installed;
    const someShard = (): string => random.pick([...random.pick(packs).files.keys()]);
    const open = async (): Promise<Page> => {
      const tab = await context.newPage();
      await tab.goto(server.url);
      return tab;
    };
    const update = async (): Promise<void> => {
      await publish(random.pick(PACKS));
      await page.reload();
      await settle(page);
      await accept(page, 'Update');
    };

    const networks: Record<string, () => unknown> = {
      sound: () => {},
      down: () => Object.assign(server, { down: true }),
      'a faulty shard': () => server.faults.set(someShard(), random.pick(Object.values(DOWNLOAD_FAULTS))[0]),
      'all shards cut': () => server.faults.set('.bin', cutAt(random.float())),
      'a stale manifest': () => server.faults.set('packs/manifest', (response) => response.end(stale)),
    };
    const events: Record<string, () => Promise<unknown>> = {
      update,
      rollback: async () => {
        await rollBack(server.packs).catch(() => publish(2));
        await page.reload();
        await settle(page);
        await accept(page, 'Update');
      },
      'tab killed in an update': async () => {
        await update();
        await page.waitForTimeout(random.below(250));
        await page.close();
        page = await open();
      },
      'two tabs updating': async () => {
        await publish(random.pick(PACKS));
        const [other] = await Promise.all([open(), page.reload()]);
        await Promise.all([page, other].map((tab) => settle(tab).then(() => accept(tab, 'Update'))));
        await settle(other);
        await other.close();
      },
      'no room for an update': async () => {
        await publish(random.pick(PACKS));
        await page.reload();
        await settle(page);
        await page
          .workers()[0]
          .evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError') }");
        await accept(page, 'Update');
      },
      'app release': async () => {
        server.root = server.root === NEXT_RELEASE ? 'dist' : NEXT_RELEASE;
        await page.reload();
        await settle(page);
        const reloaded = page.waitForEvent('load', { timeout: 5000 }).catch(() => {});
        if (
          await button(page, 'Reload')
            .click({ timeout: 1500 })
            .then(
              () => true,
              () => false,
            )
        )
          await reloaded;
      },
      'pack evicted': () => evictPack(page).then(() => page.reload()),
      'shard harmed': () => harmStoredShard(page, random.pick(['damage', 'evict'] as const)).then(() => page.reload()),
      'app file evicted': () => evictAppFiles(page, 'icon-192').then(() => page.reload()),
      'worker killed': () => killWorker(page),
    };

    for (let step = 0; step < STEPS; step++) {
      const network = random.chance(0.4) ? 'sound' : random.pick(Object.keys(networks));
      const event = random.pick(Object.keys(events));
      await test.step(`${event}; network: ${network}`, async () => {
        networks[network]();
        await events[event]();
        if (await settle(page)) {
          // Whatever it shows is one whole pack's answer, and a new tab gives one too with no network.
          const answers = packs.map(({ answer }) => answer);
          expect(answers).toContain(await translate(page, PROBE));
          server.down = true;
          const tab = await open();
          await expectReady(tab);
          expect(answers).toContain(await translate(tab, PROBE));
          await tab.close();
        } else {
          await expect(button(page, 'Try again').or(button(page, 'Download')).first()).toBeVisible();
        }
        server.down = false;
        server.faults.clear();
      });
    }

    const last = await publish(4);
    await page.reload();
    await expect(async () => {
      await accept(page, 'Update');
      expect(await translate(page, PROBE)).toBe(last.answer);
    }).toPass();
    await expectOffline(page, server, last);
  });
}
