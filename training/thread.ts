import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';

export interface Thread<Api> {
  thread: Worker;
  remote: Remote<Api>;
}

/** Runs a module in a thread. Its `workerData` is `data`, and a `port` on which to expose its API. */
export function startThread<Api>(entry: URL, data: object): Thread<Api> {
  const { port1, port2 } = new MessageChannel();
  // A thread does not inherit the TypeScript loader.
  const load = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ register }) => {
    register();
    return import(${JSON.stringify(entry)});
  })`;
  const workerData = { ...data, port: port2 };
  const thread = new Worker(load, { eval: true, execArgv: [], workerData, transferList: [port2] });
  return { thread, remote: wrap<Api>(port1 as unknown as Endpoint) };
}
