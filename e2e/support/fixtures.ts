import { test as base, expect, type Page } from '@playwright/test';
import { publishPack } from '../../src/cli/publish-pack.ts';
import { PROBE, type Release, release } from '../../test-support/releases.ts';
import { expectReady, goTo, historySources, savePhrase, visit } from './actions.ts';
import { StaticServer } from './static-server.ts';

export { expect };

export const DEPLOYED = process.env.BOLSILLO_URL;

export interface Site {
  url: string;
  goOffline(): Promise<void>;
}

interface Fixtures {
  /** The local server, which injects faults. A scenario that uses it is skipped against a deployed URL. */
  server: StaticServer;
  /** The app under test: the deployed one, or else the local build. */
  site: Site;
  /** The page after a first visit, reloaded with the network gone. */
  app: Page;
  /** Publishes small pack number `n` on the server, which starts with number 1. */
  publish: (n: number) => Promise<Release>;
  /** A page with small pack 1 and a saved phrase. After the scenario, the phrase must still be there. */
  installed: Page;
  /** Fails any scenario in which a request leaves the origin, the CSP is broken or an error goes uncaught. */
  watch: undefined;
}

async function serve(use: (server: StaticServer) => Promise<void>): Promise<void> {
  const server = new StaticServer();
  await server.start();
  await use(server);
  server.stop();
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, info) => {
    info.skip(Boolean(DEPLOYED), 'It needs a server of its own.');
    await serve(use);
  },
  site: ({ context }, use) =>
    DEPLOYED
      ? use({ url: DEPLOYED, goOffline: () => context.setOffline(true) })
      : serve((server) => use({ url: server.url, goOffline: async () => server.stop() })),
  app: async ({ page, site }, use) => {
    await visit(page, site.url);
    await site.goOffline();
    await page.reload();
    await expectReady(page);
    await use(page);
  },
  publish: async ({ server }, use, info) => {
    server.packs = info.outputPath('packs');
    const publish = async (n: number): Promise<Release> => {
      const pack = await release(n);
      await publishPack(pack, server.packs);
      return pack;
    };
    await publish(1);
    await use(publish);
  },
  installed: async ({ page, context, server, publish: _ }, use) => {
    await savePhrase(await visit(page, server.url), PROBE);
    server.requests.length = 0;
    await use(page);
    server.faults.clear();
    server.down = false;
    const later = await context.newPage();
    await later.goto(server.url);
    await goTo(later, 'History');
    await expect(historySources(later).filter({ hasText: PROBE }).first()).toBeVisible();
  },
  watch: [
    async ({ context }, use) => {
      const faults: string[] = [];
      const origins = new Set<string>();
      context.on('request', (request) => origins.add(new URL(request.url()).origin));
      context.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
      );
      context.on('weberror', (event) => /on purpose/.test(event.error().message) || faults.push(String(event.error())));
      await use(undefined);
      expect(faults).toEqual([]);
      expect(origins.size).toBeLessThan(2);
    },
    { auto: true },
  ],
});

/** The page is ready, and translates with exactly this pack. */
export async function expectRunning(page: Page, pack: Release): Promise<void> {
  await page.getByTestId('source').fill(PROBE);
  await expect.poll(() => page.getByTestId('translation').textContent()).toBe(pack.answer);
  await expectReady(page);
}

/** A new tab starts on this pack with the network down. */
export async function expectOffline(page: Page, server: StaticServer, pack: Release): Promise<void> {
  server.down = true;
  const tab = await page.context().newPage();
  await expectRunning(await visit(tab, server.url), pack);
  await tab.close();
  server.down = false;
}
