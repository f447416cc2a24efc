import * as tf from '@tensorflow/tfjs-core';

/**
 * An op with a hand-written gradient. `forward` gives its value and the tensors to keep for
 * `backward`, which gives one gradient for each input. The engine frees what was kept.
 */
export function differentiable<Value extends tf.Tensor, const Kept extends readonly tf.Tensor[]>(
  inputs: readonly tf.Tensor[],
  forward: () => [Value, Kept],
  backward: (gradient: Value, kept: Kept) => tf.Tensor[],
): Value {
  return tf.customGrad<Value>((...args) => {
    const [value, kept] = forward();
    (args.at(-1) as tf.GradSaveFunc)([...kept]);
    return { value, gradFunc: (gradient, saved) => backward(gradient, saved as unknown as Kept) };
  })(...inputs);
}
