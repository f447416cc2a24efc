import * as tf from '@tensorflow/tfjs-core';
import type { LstmWeights } from '../../src/model/ops.ts';
import type { Matrix } from '../../src/model/tfjs-runtime.ts';
import { differentiable } from './differentiable.ts';
import type { Operand, Products } from './products.ts';
import { runOp } from './tensorflow.ts';

/** LSTMBlockCell gives i, cs, f, o, ci, co and h; its gradient op takes the first six back. */
const CELL_OUTPUTS = 7;
const CELL = 1;
const HIDDEN = 6;
const CELL_ATTRIBUTES = { forget_bias: { float: 0 }, cell_clip: { float: -1 }, use_peephole: false };

/**
 * `Ops.lstm` on TensorFlow's fused cell. Going back, only the recurrent product is done step by step;
 * the weights' and inputs' gradients are one large product each, which BlockLSTMGrad would not give.
 */
export function nativeLstm(
  products: Products,
  x: Matrix,
  steps: number,
  { input, recurrent, bias }: LstmWeights<Matrix>,
  backward: boolean,
): Matrix {
  const batch = x.shape[0] / steps;
  const units = recurrent.shape[0];
  const order = Array.from({ length: steps }, (_, i) => (backward ? steps - 1 - i : i));
  const byStep = (matrix: Matrix): Matrix[] =>
    runOp('Split', [tf.scalar(0, 'int32'), matrix], { num_split: { int: steps } }, steps);
  const constants = (): [Matrix, tf.Tensor[]] => {
    const peephole = tf.zeros([units]);
    return [tf.zeros([batch, units]), [tf.concat([input, recurrent]), peephole, peephole, peephole, bias]];
  };

  return differentiable<Matrix, Matrix[]>(
    [x, input, recurrent, bias],
    () => {
      const [zeros, weights] = constants();
      const inputs = byStep(x);
      const cells: Matrix[][] = new Array(steps);
      let previous: Matrix[] | undefined;
      for (const step of order) {
        const state = [previous?.[CELL] ?? zeros, previous?.[HIDDEN] ?? zeros];
        cells[step] = runOp('LSTMBlockCell', [inputs[step], ...state, ...weights], CELL_ATTRIBUTES, CELL_OUTPUTS);
        previous = cells[step];
      }
      return [tf.concat(cells.map((cell) => cell[HIDDEN])), [x, ...cells.flat()]];
    },
    (gradient, [keptX, ...kept]) => {
      const [zeros, weights] = constants();
      const cellAt = (step: number): Matrix[] => kept.slice(step * CELL_OUTPUTS, (step + 1) * CELL_OUTPUTS);
      const inputs = byStep(keptX);
      const fromAbove = byStep(gradient);
      const narrowRecurrent = products.narrow(recurrent);
      const gateGradients: Matrix[] = new Array(steps);
      const previousHiddens: Matrix[] = new Array(steps);
      let cellGradient = zeros;
      let later: Operand | undefined;
      for (let i = steps - 1; i >= 0; i--) {
        const step = order[i];
        const previous = i > 0 ? cellAt(order[i - 1]) : undefined;
        previousHiddens[step] = previous?.[HIDDEN] ?? zeros;
        const hiddenGradient = later
          ? tf.add(fromAbove[step], products.multiply(later, narrowRecurrent, 'right'))
          : fromAbove[step];
        const state = [previous?.[CELL] ?? zeros, previousHiddens[step]];
        [cellGradient, gateGradients[step]] = runOp(
          'LSTMBlockCellGrad',
          [inputs[step], ...state, ...weights, ...cellAt(step).slice(0, HIDDEN), cellGradient, hiddenGradient],
          { use_peephole: false },
          5,
        );
        later = products.narrow(gateGradients[step]);
      }
      const gates = tf.concat(gateGradients);
      const narrowGates = products.narrow(gates);
      return [
        products.multiply(narrowGates, products.narrow(input), 'right'),
        products.multiply(products.narrow(keptX), narrowGates, 'left'),
        products.multiply(products.narrow(tf.concat(previousHiddens)), narrowGates, 'left'),
        tf.sum(gates, 0),
      ];
    },
  );
}
