import type { Backend } from '../model/backend-names.ts';
import type { Manifest } from '../pack/manifest.ts';
import type { DownloadProgress } from './download.ts';
import type { Failure } from './problems.ts';

export interface Running extends Pick<Manifest, 'languages' | 'version' | 'credits'> {
  backend: Backend;
  size: number;
}

/** All that the page knows of the pack. */
export interface PackStatus {
  /** The pack that translates now. */
  running?: Running;
  /** Whether that pack is whole in IndexedDB. */
  stored: boolean;
  /** A download that waits for the user's yes, and how much of it is still to fetch. */
  offer?: { version: string; size: number };
  progress?: DownloadProgress;
  failure?: Failure;
}
