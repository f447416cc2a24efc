import type { NetworkConfig } from '../pack/network-config.ts';

export type Shape = [number] | [number, number];

export type TableRole = 'source' | 'target' | 'output';

export function tableName(config: NetworkConfig, role: TableRole): string {
  return config.tied ? 'table/shared' : `table/${role}`;
}

/** The name and shape of every weight. Matrices are [inputs, outputs]; tables are [tokens, width]. */
export function weightShapes(config: NetworkConfig): Map<string, Shape> {
  const { vocabulary, embedding, units, feedForward } = config;
  const shapes = new Map<string, Shape>();
  const dense = (name: string, inputs: number, outputs: number): void => {
    shapes.set(name, [inputs, outputs]).set(`${name}/bias`, [outputs]);
  };
  const lstm = (name: string, inputs: number, width: number): void => {
    shapes.set(`${name}/recurrent`, [width, 4 * width]);
    dense(name, inputs, 4 * width);
  };
  const reluLayer = (name: string, width: number): void => {
    dense(`${name}/expand`, units, width);
    shapes.set(`${name}/contract`, [width, units]);
  };

  for (const role of ['source', 'target', 'output'] as const) {
    shapes.set(tableName(config, role), [vocabulary, embedding]);
  }
  for (let layer = 0; layer < config.encoderLayers; layer++) {
    const name = `encoder${layer}`;
    const inputs = layer === 0 ? embedding : units;
    lstm(`${name}/forward`, inputs, config.bidirectional ? units / 2 : units);
    if (config.bidirectional) lstm(`${name}/backward`, inputs, units / 2);
    if (!feedForward) continue;
    shapes.set(`${name}/mix`, [units, units]);
    reluLayer(name, feedForward);
  }
  for (let layer = 0; layer < config.decoderLayers; layer++) {
    const name = `decoder${layer}`;
    lstm(`${name}/lstm`, layer > 0 ? units : embedding * (config.inputFeeding ? 2 : 1), units);
    if (!feedForward) continue;
    for (const part of ['query', 'key', 'value', 'mix']) shapes.set(`${name}/${part}`, [units, units]);
    reluLayer(name, feedForward);
  }
  if (feedForward) shapes.set('output/gain', [embedding]);
  else shapes.set('attention/key', [units, units]).set('attention/combine', [2 * units, embedding]);
  return shapes.set('output/bias', [vocabulary]);
}
