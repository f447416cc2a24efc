import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { translate, visit } from './support/actions.ts';
import { DEPLOYED } from './support/fixtures.ts';

const USE = `const bolsillo = await open();
const answer = await bolsillo.translate('water\\n\\n25 kg', { from: 'en', to: 'es' });`;
const ANSWER = 'agua\n\n25 kg';

const sh = (cwd: string, command: string, input?: string) =>
  execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Each takes a copy of the checkout, and gives what to hand to `npm install`. */
const SOURCES = {
  'npm pack'(copy: string) {
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    return join(copy, sh(copy, 'npm pack --silent'));
  },
  'a git URL'(copy: string) {
    sh(copy, 'git init && git add . && git -c user.name=test -c user.email=test@example.com commit -m copy');
    return `git+file://${copy}`;
  },
};

for (const [name, prepare] of Object.entries(SOURCES)) {
  test.describe(`installed from ${name}`, () => {
    test.skip(Boolean(DEPLOYED) || !existsSync('.git'), 'It needs a git checkout, and has no use for a site.');
    test.describe.configure({ mode: 'serial' });
    let folder: string;
    let project: string;
    const write = (file: string, text: string) => writeFileSync(join(project, file), text);

    test.beforeAll(() => {
      test.setTimeout(600_000);
      folder = mkdtempSync(join(tmpdir(), 'bolsillo-package-'));
      project = join(folder, 'project');
      const files = sh('.', 'git ls-files --cached --others --exclude-standard').split('\n').filter(existsSync);
      for (const file of files) cpSync(file, join(folder, 'copy', file));
      mkdirSync(project);
      write('package.json', '{ "type": "module" }');
      sh(project, `npm install --prefer-offline --no-audit ${prepare(join(folder, 'copy'))}`);
    });
    test.afterAll(() => rmSync(folder, { recursive: true }));

    test('the command translates, and serves an app that works offline', async ({ page }) => {
      const bin = join(project, 'node_modules/.bin/bolsillo');
      expect(sh(project, `${bin} translate --from es --to en`, 'agua')).toBe('water');
      const server = spawn(bin, ['serve', '--port', '0']);
      try {
        const url = /http\S+/.exec(String(await once(server.stdout, 'data')))[0];
        expect(sh(project, `${bin} check ${url}`)).toContain('serves the whole app');
        await visit(page, url);
      } finally {
        server.kill();
      }
      await page.reload();
      expect(await translate(page, 'water')).toBe('agua');
    });

    test('Node imports it, with types', () => {
      write('use.js', `import { open } from 'bolsillo';\n${USE}\nconsole.log(answer);`);
      expect(sh(project, 'node use.js')).toBe(ANSWER);
      write('use.ts', `import { open } from 'bolsillo';\n${USE}\n// @ts-expect-error\nconst wrong: number = answer;`);
      expect(sh(project, `${resolve('node_modules/.bin/tsc')} --noEmit --strict --module nodenext use.ts`)).toBe('');
    });

    test("a Vite project's worker imports it, in development and built, with no configuration", async ({ page }) => {
      write('worker.js', `import { open } from 'bolsillo';\n(async () => { ${USE} postMessage(answer); })();`);
      write(
        'index.html',
        `<pre></pre><script type="module">
          const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
          worker.onmessage = ({ data }) => (document.querySelector('pre').textContent = data);
        </script>`,
      );
      const config = { root: project, configFile: false, logLevel: 'error' } as const;
      await build(config);
      for (const start of [() => preview(config), async () => (await createServer(config)).listen()]) {
        const server = await start();
        await page.goto(server.resolvedUrls.local[0]);
        await expect(page.locator('pre')).toHaveText(ANSWER);
        await page.goto('about:blank');
        await server.close();
      }
    });
  });
}
