import { spawnSync } from 'node:child_process';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { startBackend } from '../../src/model/backends.ts';
import { Network } from '../../src/model/network.ts';
import { TfjsRuntime } from '../../src/model/tfjs-runtime.ts';
import { runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';
import { tensorsOf, untrainedModel } from '../../test-support/models.ts';
import { TOY_DEV, TOY_PAIRS } from '../../test-support/toy-corpus.ts';
import { toBatch } from '../trainer/batches.ts';

const file = scratch();
const hasPyTorch = spawnSync(process.env.PYTHON ?? 'python3', ['-c', 'import torch']).status === 0;
const train = (run: string, options: string, ...more: string[]) =>
  runCommand('train', [
    ...`--languages en,fr --preset small --batch-tokens 200 --no-augment ${options}`.split(' '),
    ...['--run', file(run), '--dev', file('dev.tsv', tsv(TOY_DEV)), ...more, file('toy.tsv', tsv(TOY_PAIRS))],
  ]);

describe.runIf(hasPyTorch)('with PyTorch', () => {
  test('the network gives the scores that it gives on tfjs', async () => {
    const [{ scores }, { TorchOps }, { download, uploadWeights }] = await Promise.all([
      import('./pupil.ts'),
      import('./ops.ts'),
      import('./torch.ts'),
    ]);
    const model = untrainedModel();
    const batch = toBatch([
      { source: [5, 80, 81], target: [90, 70, 0] },
      { source: [6, 60, 61], target: [91, 0] },
    ]);
    await startBackend('wasm');
    const expected = new Network(model.network, tensorsOf(model), new TfjsRuntime());
    const outputs = expected.decode(batch.decoderInputs, 2, expected.encode(batch.sources, 2));
    const { table, bias } = expected.outputLayer();
    tf.test_util.expectArraysClose(
      download(scores(new Network(model.network, uploadWeights(model), new TorchOps()), batch)),
      tf.add(tf.matMul(expected.ops.lookup(outputs, batch.labelRows), table, false, true), bias).dataSync(),
      0.01,
    );
  });

  test('a teacher learns, and a pruned student learns from it', () => {
    expect(train('teacher', '--steps 120 --dropout 0.1').stderr).toContain('dev BLEU 100.00');
    expect(train('student', '--steps 160 --prune 0.3', '--teacher', file('teacher')).stderr).toContain(
      'dev BLEU 100.00',
    );
  });
});

test.skipIf(hasPyTorch)('without PyTorch, --gpu says what is missing', () => {
  expect(train('none', '--gpu')).toMatchObject({ status: 1, stderr: expect.stringContaining('needs PyTorch') });
});
