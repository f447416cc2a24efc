import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';

/** Lets Comlink talk over a child process's IPC channel, from either end. */
export function processEndpoint(peer: ChildProcess | NodeJS.Process): Endpoint {
  const events = new EventTarget();
  (peer as NodeJS.EventEmitter).on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  // Comlink says goodbye when a proxy is collected, which may be long after the process has gone.
  const postMessage = (message: object): void => {
    if (peer.connected) peer.send?.(message);
  };
  return Object.assign(events, { postMessage });
}
