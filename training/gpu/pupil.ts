import { weightShapes } from '../../src/model/layout.ts';
import { Network } from '../../src/model/network.ts';
import type { Model, WeightValues } from '../../src/pack/model.ts';
import type { Batch } from '../trainer/batches.ts';
import type { Lesson, Pupil } from '../trainer/pupil.ts';
import { MAX_GRADIENT_NORM, type OptimiserConfig } from '../trainer/update-rule.ts';
import { TorchOps } from './ops.ts';
import { TorchOptimiser } from './optimiser.ts';
import { type Py, scoped, toNumber } from './python.ts';
import { download, torch, upload, uploadWeights } from './torch.ts';

export interface GpuOptions {
  dropout: number;
  /** A larger model with the same vocabulary, whose probabilities are learned beside the labels. */
  teacher?: Model;
}

/** The teacher's share of what is learned (Hinton et al. 2015, at temperature 1). */
const TEACHER_SHARE = 0.8;

/** [labels, vocabulary] */
export function scores(network: Network<Py>, { size, sources, decoderInputs, labelRows }: Batch): Py {
  const outputs = network.decode(decoderInputs, size, network.encode(sources, size));
  const { table, bias } = network.outputLayer();
  return network.ops.dense(network.ops.lookup(outputs, labelRows), table.t(), bias);
}

/** The network on PyTorch, which has fast kernels for today's GPUs. */
export class GpuPupil implements Pupil {
  readonly batchesPerStep = 1;
  readonly stretchSteps = 50;
  private readonly variables: Record<string, Py>;
  private readonly network: Network<Py>;
  private readonly teacher?: Network<Py>;
  private readonly optimiser: TorchOptimiser;

  constructor(
    model: Model,
    optimiser: OptimiserConfig,
    private readonly batchTokens: number,
    { dropout, teacher }: GpuOptions,
  ) {
    this.variables = uploadWeights(model);
    for (const variable of Object.values(this.variables)) variable.requires_grad_();
    this.network = new Network(model.network, this.variables, new TorchOps(dropout));
    this.teacher = teacher && new Network(teacher.network, uploadWeights(teacher), new TorchOps());
    this.optimiser = new TorchOptimiser(optimiser, weightShapes(model.network), this.variables);
  }

  get weights(): WeightValues {
    return scoped(() => Object.fromEntries(Object.entries(this.variables).map(([name, x]) => [name, download(x)])));
  }

  set weights(weights: WeightValues) {
    scoped(() => {
      for (const [name, x] of Object.entries(this.variables)) x.detach().copy_(upload(weights[name]).view(x.shape));
    });
  }

  async learn([lessons]: readonly Lesson[][]): Promise<number> {
    return scoped(() => {
      // Summed on the GPU: reading each loss back would make it wait for the next step's launch.
      const total = upload(Float32Array.of(0));
      for (const lesson of lessons) scoped(() => total.add_(this.step(lesson)));
      return toNumber(total) / lessons.reduce((sum, { batch }) => sum + batch.labels.length, 0);
    });
  }

  /** Not kept: at a GPU's pace they are rebuilt within seconds. */
  async moments(): Promise<WeightValues> {
    return {};
  }

  close(): void {}

  /** One update. Gives the summed loss of the labels. */
  private step({ batch, rate }: Lesson): Py {
    const own = scores(this.network, batch);
    const labels = upload(batch.labels).long().unsqueeze(1);
    // The cross-entropy's gradient is the probabilities less the wanted ones. Autograd would keep more copies of both.
    const errors = own.detach().softmax(1);
    const right = errors.gather(1, labels);
    const taught = this.teacher ? TEACHER_SHARE : 0;
    if (this.teacher) errors.sub_(scores(this.teacher, batch).softmax(1), { alpha: taught });
    own.backward(errors.scatter_add_(1, labels, torch.full_like(right, taught - 1)));

    const variables = Object.values(this.variables);
    // The rare batch that overflows float16 is not learned from.
    torch.nn.utils.clip_grad_norm_(variables, MAX_GRADIENT_NORM * this.batchTokens);
    for (const { grad } of variables) grad.nan_to_num_(0, 0, 0);
    this.optimiser.update(rate);
    for (const variable of variables) variable.__setattr__('grad', undefined);
    return right.float().clamp_min(1e-7).log().sum().neg();
  }
}
