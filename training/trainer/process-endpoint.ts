import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';

/** Lets Comlink talk over a child process's IPC channel, from either end. */
export function processEndpoint(peer: ChildProcess | NodeJS.Process): Endpoint {
  const events = new EventTarget();
  (peer as NodeJS.EventEmitter).on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  return Object.assign(events, { postMessage: (message: object) => void peer.send?.(message) });
}
