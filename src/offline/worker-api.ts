import type { Backend } from '../model/backend-names.ts';
import type { Entry } from '../text/dictionary.ts';
import type { TranslateOptions } from '../translator/options.ts';
import type { Line } from '../translator/result.ts';
import type { Installer } from './installer.ts';
import type { PackStatus } from './pack-status.ts';

/** Sentences list only their doubtful words. */
export interface Translated {
  lines: Line[];
  /** How much of the text these are, from 0 to 1. */
  share: number;
  /** The text is plainly in the language that it was to be translated into. */
  reversed?: boolean;
}

/** What the page may ask of the translation worker. */
export interface WorkerApi {
  /** Comes first. The worker then holds the Web Lock `lock` for as long as it lives. */
  connect(packFolder: string, preferred: Backend, lock: string, onStatus: (status: PackStatus) => void): Promise<void>;
  packs(): Installer;
  /** Undefined if a newer request on the same channel, or another pack, took over. */
  translate(
    channel: string,
    lines: readonly string[],
    options: TranslateOptions,
    onPartial?: (partial: Translated) => void,
  ): Promise<Translated | undefined>;
  lookUp(word: string, language: string): Entry[];
}
