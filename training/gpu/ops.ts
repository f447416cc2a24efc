import { type LstmState, type LstmWeights, type Memory, NORM_EPSILON, type Ops } from '../../src/model/ops.ts';
import type { Py } from './python.ts';
import { functional, narrowType, size, torch, upload } from './torch.ts';

/** Ours run input, candidate, forget, output; PyTorch has the middle two the other way round. */
const GATE_ORDER = upload(Int32Array.of(0, 2, 1, 3)).long();

const narrow = (x: Py): Py => x.to(narrowType);

function cudnnWeights({ input, recurrent, bias }: LstmWeights<Py>): Py[] {
  const reorder = (x: Py): Py => narrow(x).unflatten(0, [4, -1]).index_select(0, GATE_ORDER).flatten(0, 1);
  const gateBias = reorder(bias);
  return [reorder(input.t()), reorder(recurrent.t()), gateBias, torch.zeros_like(gateBias)];
}

/** The network's operations on PyTorch, for whole sentences. The residual stream stays in float32. */
export class TorchOps implements Ops<Py> {
  /** `dropout` applies to each block's output. */
  constructor(private readonly dropout = 0) {}

  lookup(table: Py, ids: Int32Array): Py {
    return functional.embedding(upload(ids), table);
  }

  dense(x: Py, weights: Py, bias?: Py, activation?: 'relu'): Py {
    const y = functional.linear(narrow(x), narrow(weights).t(), bias && narrow(bias));
    return activation ? y.relu_() : y;
  }

  norm(x: Py): Py {
    return functional.rms_norm(x, [size(x, 1)], undefined, NORM_EPSILON);
  }

  add(stream: Py, change: Py): Py {
    return stream.add(functional.dropout(change, this.dropout));
  }

  scale(x: Py, factor: Py | number): Py {
    return x.mul(factor);
  }

  tanh(x: Py): Py {
    return x.tanh();
  }

  joinColumns(left: Py, right: Py): Py {
    return torch.cat([left, right], 1);
  }

  joinRows(parts: Py[]): Py {
    return torch.cat(parts);
  }

  lstmStep(): LstmState<Py> {
    throw new Error('Input feeding goes step by step, which a GPU cannot speed up. Train this network without one');
  }

  lstm(x: Py, steps: number, forward: LstmWeights<Py>, backward?: LstmWeights<Py>): Py {
    const directions = backward ? [forward, backward] : [forward];
    const sequence = narrow(x).unflatten(0, [steps, -1]);
    const zeros = sequence.new_zeros([directions.length, size(sequence, 1), size(forward.recurrent, 0)]);
    const outputs = torch.lstm(sequence, [zeros, zeros], directions.flatMap(cudnnWeights), {
      has_biases: true,
      num_layers: 1,
      dropout: 0,
      train: forward.bias.requires_grad,
      bidirectional: Boolean(backward),
      batch_first: false,
    });
    return outputs.__getitem__(0).flatten(0, 1);
  }

  /** To [batch, heads, steps, width / heads]. */
  splitHeads(x: Py, batch: number, heads: number): Py {
    return x.view([-1, batch, heads, size(x, 1) / heads]).permute(1, 2, 0, 3);
  }

  attend(queries: Py, { keys, values }: Memory<Py>, heads: number): Py {
    const split = this.splitHeads(queries, size(keys, 0), heads);
    return functional.scaled_dot_product_attention(split, keys, values).permute(2, 0, 1, 3).reshape(queries.shape);
  }
}
