import { expect, test } from 'vitest';
import { TINY_NETWORKS, untrainedModel } from '../../test-support/models.ts';
import { blend } from './blend.ts';

test('a blend lies nearer the later model, and needs the same network', () => {
  const [later, earlier] = [untrainedModel(), untrainedModel()];
  later.weights['output/bias'].fill(10);
  earlier.weights['output/bias'].fill(20);
  expect(new Set(blend(later, earlier)['output/bias'])).toEqual(new Set([13]));
  expect(() => blend(later, untrainedModel(TINY_NETWORKS[1][1]))).toThrow('different networks');
});
