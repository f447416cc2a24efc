import type { Shape } from '../../src/model/layout.ts';
import { append } from '../../src/text/append.ts';
import { ADAM, MOMENTUM, muonScale, NEWTON_SCHULZ, type OptimiserConfig, usesMuon } from '../trainer/update-rule.ts';
import type { Py } from './python.ts';
import { narrowType, onGpu, torch } from './torch.ts';

/** Matrices of one shape. PyTorch's own Muon takes them one by one, which costs more than the rest of a step. */
interface Stack {
  shape: Shape;
  weights: Py[];
  momentum: Py;
}

function orthogonalise(updates: Py, [rows, columns = 1]: Shape): Py {
  const { a, b, c, steps } = NEWTON_SCHULZ;
  const wide = (x: Py): Py => (rows > columns ? x.mT : x);
  let x = wide(updates.div(updates.norm({ dim: [1, 2], keepdim: true }).add(1e-10)).to(narrowType));
  for (let step = 0; step < steps; step++) {
    const gram = x.bmm(x.mT);
    x = x.baddbmm(gram.baddbmm(gram, gram, { beta: b, alpha: c }), x, { beta: a });
  }
  return wide(x).float().contiguous();
}

/** Muon and Adam on PyTorch's tensors. */
export class TorchOptimiser {
  private readonly stacks: Stack[];
  private readonly matrices: Py[] = [];
  private readonly adam: Py;

  constructor(
    private readonly config: OptimiserConfig,
    shapes: ReadonlyMap<string, Shape>,
    weights: Readonly<Record<string, Py>>,
  ) {
    const byShape = new Map<string, string[]>();
    const others: Py[] = [];
    for (const [name, shape] of shapes) {
      if (usesMuon(config, name, shape)) append(byShape, String(shape), name);
      else others.push(weights[name]);
      if (shape.length === 2) this.matrices.push(weights[name].detach());
    }
    this.stacks = [...byShape.values()].map((names) => {
      const own = names.map((name) => weights[name]);
      return { shape: shapes.get(names[0]) as Shape, weights: own, momentum: torch.zeros_like(torch.stack(own)) };
    });
    const betas = [ADAM.beta1, ADAM.beta2];
    this.adam = torch.optim.Adam(others, { betas, eps: ADAM.epsilon, fused: onGpu });
  }

  /** Moves every weight by its gradient. */
  update(rate: number): void {
    torch._foreach_mul_(this.matrices, 1 - rate * this.config.weightDecay);
    this.adam.param_groups.__getitem__(0).__setitem__('lr', rate);
    this.adam.step();
    for (const { shape, weights, momentum } of this.stacks) {
      const gradients = torch.stack(weights.map((weight) => weight.grad));
      momentum.mul_(MOMENTUM).add_(gradients);
      const directions = orthogonalise(gradients.add_(momentum, { alpha: MOMENTUM }), shape);
      torch._foreach_add_(
        weights.map((weight) => weight.detach()),
        directions.unbind(),
        { alpha: -rate * muonScale(shape) },
      );
    }
  }
}
