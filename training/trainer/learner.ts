import * as tf from '@tensorflow/tfjs-core';
import { weightShapes } from '../../src/model/layout.ts';
import { Network } from '../../src/model/network.ts';
import type { Matrix } from '../../src/model/tfjs-runtime.ts';
import type { WeightValues } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { NativeOps } from '../native/ops.ts';
import type { Products } from '../native/products.ts';
import type { Batch } from './batches.ts';
import { Optimiser } from './optimiser.ts';
import { MAX_GRADIENT_NORM, type OptimiserConfig } from './update-rule.ts';

/** A network with its optimiser: learns from one batch at a time. `dispose` frees both. */
export class Learner {
  readonly network: Network<Matrix>;
  readonly optimiser: Optimiser;
  private readonly ops: NativeOps;
  private readonly variables: Record<string, tf.Variable<tf.Rank.R2>> = {};

  constructor(
    config: NetworkConfig,
    optimiser: OptimiserConfig,
    moments: WeightValues,
    private readonly batchTokens: number,
    products: Products,
  ) {
    for (const [name, shape] of weightShapes(config)) {
      this.variables[name] = tf.tidy(() => tf.variable(tf.zeros<tf.Rank>(shape) as Matrix));
    }
    this.ops = new NativeOps(products);
    this.network = new Network(config, this.variables, this.ops);
    this.optimiser = new Optimiser(optimiser, products, moments);
  }

  /**
   * One update. Gives the mean loss of a token, or NaN when the gradient is not finite.
   * Gradients are divided by the usual `batchTokens`, so a short batch counts for less.
   */
  learn(batch: Batch, rate: number, step: number): number {
    const { batchTokens } = this;
    return tf.tidy(() => {
      const { value, grads } = tf.variableGrads(() => this.loss(batch), Object.values(this.variables));
      const squares = tf.stack(Object.values(grads).map((gradient) => tf.sum(tf.square(gradient))));
      const norm = Math.sqrt(tf.sum(squares).dataSync()[0]) / batchTokens;
      if (!Number.isFinite(norm)) return Number.NaN;
      const scale = Math.min(1, MAX_GRADIENT_NORM / norm) / batchTokens;
      for (const [name, weight] of Object.entries(this.variables)) {
        tf.tidy(() => this.optimiser.update(name, weight, tf.mul(grads[weight.name], scale), rate, step));
      }
      return value.dataSync()[0] / batch.labels.length;
    });
  }

  setWeights(weights: WeightValues): void {
    for (const [name, variable] of Object.entries(this.variables)) {
      tf.tidy(() => variable.assign(tf.tensor(weights[name], variable.shape)));
    }
  }

  weights(): WeightValues {
    return Object.fromEntries(
      Object.entries(this.variables).map(([name, variable]) => [name, variable.dataSync<'float32'>()]),
    );
  }

  dispose(): void {
    tf.dispose(this.variables);
    this.optimiser.dispose();
  }

  private loss({ size, sources, decoderInputs, labelRows, labels }: Batch): tf.Scalar {
    const { network, ops } = this;
    const outputs = network.decode(decoderInputs, size, network.encode(sources, size));
    const { table, bias } = network.outputLayer();
    return ops.crossEntropy(ops.lookup(outputs, labelRows), table, bias, labels);
  }
}
