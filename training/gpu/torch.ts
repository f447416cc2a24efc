import { weightShapes } from '../../src/model/layout.ts';
import type { Model } from '../../src/pack/model.ts';
import { importModule, type Py, toNumber } from './python.ts';

export const torch = importModule('torch');
export const functional = torch.nn.functional;

/** Without a GPU everything still runs, slowly, so that it can be tested anywhere. */
export const onGpu = toNumber(torch.cuda.is_available()) === 1;
const device = torch.device(onGpu ? 'cuda' : 'cpu');
/** The type of products. Not bfloat16, which cuDNN's LSTM lacks and which is too coarse for scores. */
export const narrowType = onGpu ? torch.float16 : torch.float32;

// cuDNN's attention is compiled anew for each shape, and nearly every batch has its own.
torch.backends.cuda.enable_cudnn_sdp(false);

/** A tensor that shares the array's memory. */
function lend(values: Float32Array | Int32Array): Py {
  return torch.frombuffer(values, { dtype: values instanceof Int32Array ? torch.int32 : torch.float32 });
}

/** A copy on the device. It goes through pinned memory, so that it does not wait for the GPU's queue. */
export function upload(values: Float32Array | Int32Array): Py {
  return onGpu ? lend(values).pin_memory().to(device, { non_blocking: true }) : lend(values).clone();
}

export function download(tensor: Py): Float32Array {
  const values = new Float32Array(toNumber(tensor.numel()));
  lend(values).copy_(tensor.detach().flatten());
  return values;
}

export function uploadWeights({ network, weights }: Model): Record<string, Py> {
  return Object.fromEntries(
    [...weightShapes(network)].map(([name, shape]) => [name, upload(weights[name]).view(shape)]),
  );
}

export const size = (tensor: Py, axis: number): number => toNumber(tensor.size(axis));
