import type { Backend } from '../model/backend-names.ts';
import type { Manifest } from '../pack/manifest.ts';
import type { TranslateOptions } from '../translator/options.ts';
import type { DownloadProgress } from './obtain-pack.ts';
import type { Problem } from './problems.ts';

export interface Started extends Pick<Manifest, 'languages' | 'version' | 'credits'> {
  state: 'ready';
  backend: Backend;
  /** Whether the pack is safe in IndexedDB. */
  stored: boolean;
  size: number;
}

export interface Failed {
  state: 'failed';
  problem: Problem | 'engine';
  detail: string;
}

/** What the page may ask of the translation worker. */
export interface WorkerApi {
  start(
    packFolder: string,
    preferred: Backend,
    onProgress: (progress: DownloadProgress) => void,
  ): Promise<Started | Failed>;
  /** Undefined if a newer request took over. */
  translate(text: string, options: TranslateOptions): Promise<string | undefined>;
}
