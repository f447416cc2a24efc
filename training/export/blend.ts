import { isDeepStrictEqual } from 'node:util';
import type { Model, WeightValues } from '../../src/pack/model.ts';

/** On the dev sets, 0.2 and 0.4 did equally well. */
const EARLIER_SHARE = 0.3;

/** A model averaged with the one that it was trained on from, which after a short run beats either. */
export function blend(model: Model, earlier: Model): WeightValues {
  if (!isDeepStrictEqual([model.network, model.vocabulary], [earlier.network, earlier.vocabulary])) {
    throw new Error('The models to blend have different networks or vocabularies');
  }
  return Object.fromEntries(
    Object.entries(model.weights).map(([name, values]) => [
      name,
      values.map((value, i) => (1 - EARLIER_SHARE) * value + EARLIER_SHARE * earlier.weights[name][i]),
    ]),
  );
}
