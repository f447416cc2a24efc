import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../offline/security-policy.ts';
import { packOption, wholeNumber, withExample } from './command.ts';
import { readPack } from './pack-folder.ts';

const APP = fileURLToPath(new URL('../../dist', import.meta.url));
const PACKS = '/packs';

const command = new Command('serve')
  .description('Serve the app, until stopped.')
  .option('--port <n>', '0 takes any free one', wholeNumber(0, 65_535), 4173)
  .option('--host <name>', 'the address to listen on; other devices also need HTTPS in front', 'localhost')
  .addOption(packOption())
  .action(async ({ port, host, pack }: { port: number; host: string; pack: string }) => {
    if (!existsSync(APP)) throw new Error('The app is not built. Run `npm run build` first');
    await readPack(pack);
    const [app, packs] = [APP, pack].map((folder) => sirv(folder, { dev: true, etag: true }));
    const server = createServer((request, response) => {
      response.setHeader('content-security-policy', CONTENT_SECURITY_POLICY);
      if (!request.url?.startsWith(`${PACKS}/`)) return app(request, response);
      packs(Object.assign(request, { url: request.url.slice(PACKS.length) }), response);
    });
    await once(server.listen(port, host), 'listening');
    console.log(`Serving Bolsillo at http://${host}:${(server.address() as AddressInfo).port}/`);
  });

export const serveCommand = withExample(command, 'bolsillo serve --port 8080');
