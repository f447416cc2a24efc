import * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from '../../src/model/tfjs-runtime.ts';
import type { WeightValues } from '../../src/pack/model.ts';
import type { Operand, Products } from '../native/products.ts';
import { ADAM, MOMENTUM, muonScale, NEWTON_SCHULZ, type OptimiserConfig, usesMuon } from './update-rule.ts';

function orthogonalise(update: Matrix, products: Products): Matrix {
  const { a, b, c, steps } = NEWTON_SCHULZ;
  const wide = update.shape[0] <= update.shape[1];
  const scaledIdentity = tf.diag(tf.fill([Math.min(...update.shape)], a));
  let x: Operand = products.narrow(tf.mul(update, tf.rsqrt(tf.add(tf.sum(tf.square(update)), 1e-20))));
  for (let step = 0; step < steps; step++) {
    const gram = products.chain(x, x, wide ? 'right' : 'left');
    const terms = [scaledIdentity, tf.mul(products.widen(gram), b), tf.mul(products.multiply(gram, gram), c)];
    const polynomial = products.narrow(tf.addN(terms));
    x = wide ? products.chain(polynomial, x) : products.chain(x, polynomial);
  }
  return products.widen(x);
}

/** Muon and Adam, with decoupled weight decay. Owns its moments; `dispose` frees them. */
export class Optimiser {
  private readonly moments = new Map<string, tf.Variable>();

  constructor(
    private readonly config: OptimiserConfig,
    private readonly products: Products,
    private readonly saved: WeightValues = {},
  ) {}

  /** Moves one weight. `step` counts from 1. */
  update(name: string, weight: tf.Variable, gradient: tf.Tensor, rate: number, step: number): void {
    const isMatrix = weight.rank === 2;
    const change = usesMuon(this.config, name, weight.shape)
      ? this.muon(name, gradient as Matrix, rate)
      : this.adam(name, gradient, rate, step);
    weight.assign(tf.sub(isMatrix ? tf.mul(weight, 1 - rate * this.config.weightDecay) : weight, change));
  }

  state(): WeightValues {
    return Object.fromEntries([...this.moments].map(([name, moment]) => [name, moment.dataSync<'float32'>()]));
  }

  dispose(): void {
    tf.dispose([...this.moments.values()]);
  }

  private muon(name: string, gradient: Matrix, rate: number): tf.Tensor {
    const momentum = this.accumulate(`momentum/${name}`, MOMENTUM, gradient);
    const direction = orthogonalise(tf.add(gradient, tf.mul(momentum, MOMENTUM)), this.products);
    return tf.mul(direction, rate * muonScale(gradient.shape));
  }

  private adam(name: string, gradient: tf.Tensor, rate: number, step: number): tf.Tensor {
    const { beta1, beta2, epsilon } = ADAM;
    const sum = this.accumulate(`first/${name}`, beta1, gradient);
    const squares = this.accumulate(`second/${name}`, beta2, tf.square(gradient));
    const toMean = (beta: number): number => (1 - beta) / (1 - beta ** step);
    return tf.div(tf.mul(sum, (rate * toMean(beta1)) / Math.sqrt(toMean(beta2))), tf.add(tf.sqrt(squares), epsilon));
  }

  /** A decaying sum of `value` over the steps. */
  private accumulate(name: string, decay: number, value: tf.Tensor): tf.Tensor {
    let moment = this.moments.get(name);
    if (!moment) {
      moment = tf.variable(name in this.saved ? tf.tensor(this.saved[name], value.shape) : tf.zerosLike(value), false);
      this.moments.set(name, moment);
    }
    moment.assign(tf.add(tf.mul(moment, decay), value));
    return moment;
  }
}
