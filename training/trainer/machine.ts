import { availableParallelism, totalmem } from 'node:os';
import { type Checkpoint, readCheckpoint } from './checkpoint.ts';
import type { Preset } from './presets.ts';
import type { Pupil } from './pupil.ts';
import { Replicas } from './replicas.ts';

export interface MachineOptions extends Pick<Preset, 'optimiser' | 'batchTokens'> {
  processes?: number;
  gpu?: boolean;
  /** These two need `gpu`. `teacher` is a checkpoint. */
  dropout?: number;
  teacher?: string;
}

/** More processes mean fewer, larger updates, which a short run cannot use. */
const MOST_PROCESSES = 4;
/** What one process of the shipped preset can grow to. */
const PROCESS_BYTES = 8e9;
/** Enough to keep ahead of the fastest GPU. */
const MOST_FEED_THREADS = 6;

/** How many threads prepare batches. */
export function feedThreads({ gpu }: MachineOptions): number {
  return gpu ? Math.max(1, Math.min(MOST_FEED_THREADS, availableParallelism() - 2)) : 1;
}

/** Each library is loaded only when it is used, because a machine needs just one of them. */
export async function startPupil({ model, moments }: Checkpoint, options: MachineOptions): Promise<Pupil> {
  const { optimiser, batchTokens, dropout = 0 } = options;
  if (options.gpu) {
    const [{ GpuPupil }, { onGpu }] = await Promise.all([import('../gpu/pupil.ts'), import('../gpu/torch.ts')]);
    if (!onGpu) console.error('PyTorch finds no GPU, and will use the processor.');
    const teacher = options.teacher ? (await readCheckpoint(options.teacher)).model : undefined;
    if (teacher && JSON.stringify(teacher.vocabulary) !== JSON.stringify(model.vocabulary)) {
      throw new Error(`The teacher ${options.teacher} has another vocabulary than the model that it should teach`);
    }
    return new GpuPupil(model, optimiser, batchTokens, { dropout, teacher });
  }
  const fitting = Math.min(MOST_PROCESSES, availableParallelism(), Math.floor(totalmem() / PROCESS_BYTES));
  const processes = options.processes ?? Math.max(1, fitting);
  return new Replicas(processes, model.weights, model.network, optimiser, moments, batchTokens);
}
