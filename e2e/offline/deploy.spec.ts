import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkSite } from '../../src/cli/check-site.ts';
import { CONTENT_SECURITY_POLICY } from '../../src/offline/security-policy.ts';
import { release } from '../../test-support/releases.ts';
import { translate, visit } from '../support/actions.ts';
import { DOWNLOAD_FAULTS } from '../support/faults.ts';
import { expect, test } from '../support/fixtures.ts';

const NGINX = ['/usr/sbin/nginx', '/usr/local/bin/nginx', '/opt/homebrew/bin/nginx'].find(existsSync);

test('nginx, with our configuration, passes the check and serves an app that then works offline', async ({
  page,
  server,
}) => {
  test.skip(!NGINX, 'nginx is not installed.');
  const { port } = new URL(server.url);
  server.stop();
  const folder = mkdtempSync(join(tmpdir(), 'bolsillo-nginx-'));
  cpSync('dist', join(folder, 'bolsillo'), { recursive: true });
  mkdirSync(join(folder, 'temp'));
  const location = readFileSync('deploy/nginx.conf', 'utf8').replaceAll('/var/www', folder);
  const temp = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path temp;`).join(' ');
  const settings = `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temp} server { listen 127.0.0.1:${port}; \n${location} } }`;
  writeFileSync(join(folder, 'nginx.conf'), settings);
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const url = `http://127.0.0.1:${port}/bolsillo/`;
  try {
    await expect
      .poll(() => fetch(url).then(({ headers }) => headers.get('content-security-policy'), String))
      .toContain(CONTENT_SECURITY_POLICY);
    expect((await checkSite(url)).findings).toEqual([]);
    await visit(page, url);
  } finally {
    await Promise.all([once(nginx, 'exit'), nginx.kill('SIGKILL')]);
    rmSync(folder, { recursive: true });
  }
  expect(await translate(await visit(page, url), 'water')).toBe('agua');
});

test('the check names each wrong hash, missing file and harmful header', async ({ server, publish: _ }) => {
  const [, flipped, missing] = (await release(1)).files.keys();
  server.faults.set(flipped, DOWNLOAD_FAULTS['a flipped bit'][0]);
  server.faults.set(missing, DOWNLOAD_FAULTS['a 404'][0]);
  server.faults.set('icon.svg', DOWNLOAD_FAULTS['a captive portal'][0]);
  server.faults.set('packs/manifest', (response, content) =>
    response.setHeader('cache-control', 'max-age=86400').end(content),
  );
  const { findings } = await checkSite(server.url);
  expect(findings.filter(({ level }) => level === 'error').map(({ path, text }) => `${path} ${text}`)).toEqual([
    expect.stringMatching(/icon.svg does not match/),
    expect.stringMatching(/manifest.json .* needs Cache-Control: no-cache/),
    `/packs/${flipped} does not match its hash`,
    `/packs/${missing} HTTP 404`,
  ]);
  expect(findings).toContainEqual(expect.objectContaining({ level: 'warning', text: 'not compressed' }));
});
