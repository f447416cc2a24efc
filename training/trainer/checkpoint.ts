import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeAtomically } from '../../src/cli/write-atomically.ts';
import type { Credits } from '../../src/pack/manifest.ts';
import type { Model, WeightValues } from '../../src/pack/model.ts';

const FORMAT = 1;

/** How far a run has come. */
export interface Position {
  step: number;
  tokens: number;
  seconds: number;
  /** The next batch is number `batch` of round `round` of the samples. */
  round: number;
  batch: number;
  bestBleu?: number;
}

export interface Checkpoint {
  model: Model;
  /** The optimiser's state; empty in a checkpoint that is kept only for export. */
  moments: WeightValues;
  position: Position;
  /** For the data that the model has seen. They go into its pack. */
  credits: Credits;
}

export const lastCheckpoint = (run: string): string => join(run, 'last.checkpoint');
export const bestCheckpoint = (run: string): string => join(run, 'best.checkpoint');

/** V8's serialisation format, which later versions of Node keep reading. */
export function writeCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  return writeAtomically(path, serialize({ format: FORMAT, ...checkpoint }));
}

/** Reads a checkpoint file, or the best one in a run's folder. */
export async function readCheckpoint(path: string): Promise<Checkpoint> {
  const bytes = await readFile((await stat(path)).isDirectory() ? bestCheckpoint(path) : path);
  let stored: Checkpoint & { format?: unknown };
  try {
    stored = deserialize(bytes);
  } catch (cause) {
    throw new Error(`${path} is not a checkpoint, or is damaged`, { cause });
  }
  if (stored.format !== FORMAT) {
    throw new Error(`${path} is in checkpoint format ${stored.format}; this version reads format ${FORMAT}`);
  }
  return stored;
}
