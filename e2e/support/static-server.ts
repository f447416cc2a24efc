import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Not the root, so every scenario also shows that the build works under a sub-path. */
const BASE = '/some/sub-path/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Answers a request in the server's place, given the file's true content. */
export type Fault = (response: ServerResponse, content: Buffer) => unknown;

/** Serves dist/ gzipped on loopback, with no HTTP caching that could pass for working offline. */
export class StaticServer {
  url = '';
  readonly requests: string[] = [];
  bytesSent = 0;
  /** Faults by a part of the path. */
  readonly faults = new Map<string, Fault>();
  private readonly server: Server = createServer((request, response) => this.serve(request.url ?? '', response));

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${BASE}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async serve(url: string, response: ServerResponse): Promise<unknown> {
    this.requests.push(url);
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(BASE.length) || 'index.html';
    const content = pathname.startsWith(BASE) && (await readFile(join('dist', name)).catch(() => undefined));
    response.setHeader('cache-control', 'no-store');
    if (!content) return response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    const fault = [...this.faults].find(([part]) => name.includes(part))?.[1];
    if (fault) return fault(response, content);
    const body = gzipSync(content);
    this.bytesSent += body.length;
    return response.writeHead(200, { 'content-encoding': 'gzip' }).end(body);
  }
}
