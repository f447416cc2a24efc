import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CONTENT_SECURITY_POLICY } from '../../src/offline/security-policy.ts';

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

/** Serves a build on loopback, with no HTTP caching that could pass for working offline. */
export class StaticServer {
  url = '';
  /** The folders that the app and its packs/ are served from. */
  root = 'dist';
  packs?: string;
  compress = false;
  /** While true, every connection is dropped. */
  down = false;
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

  /** The files of packs, other than manifests, that were asked for since the last call. */
  takeShardRequests(): string[] {
    return this.requests.splice(0).flatMap((url) => /\/packs\/(?!manifest)(.+)/.exec(url)?.[1] ?? []);
  }

  /** Resolves when a file is asked for, with a way to send it. Later requests for it are served as usual. */
  hold(part: string): Promise<() => void> {
    return new Promise((resolve) =>
      this.faults.set(part, (response, content) => {
        this.faults.delete(part);
        resolve(() => response.end(content));
      }),
    );
  }

  private async serve(url: string, response: ServerResponse): Promise<unknown> {
    if (this.down) return response.destroy();
    this.requests.push(url);
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(BASE.length) || 'index.html';
    const path =
      this.packs && name.startsWith('packs/') ? join(this.packs, name.slice('packs/'.length)) : join(this.root, name);
    const content = pathname.startsWith(BASE) && (await readFile(path).catch(() => undefined));
    response.setHeader('cache-control', 'no-store').setHeader('content-security-policy', CONTENT_SECURITY_POLICY);
    if (!content) return response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    const fault = [...this.faults].find(([part]) => name.includes(part))?.[1];
    if (fault) return fault(response, content);
    const body = this.compress ? gzipSync(content) : content;
    this.bytesSent += body.length;
    return response.writeHead(200, this.compress ? { 'content-encoding': 'gzip' } : {}).end(body);
  }
}
