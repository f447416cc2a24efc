import { Command, Option } from 'commander';
import { numberIn, printLines, run } from '../../src/cli/command.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { megabytes, PRECISIONS, weightBytes } from '../study/sizes.ts';
import { PRESETS, type PresetName } from '../trainer/presets.ts';

const VOCABULARIES = [2500, 5000, 8000, 12_000, 25_000, 50_000];
const WIDTHS = [64, 128, 256, 512];
const LAYERS = [1, 2, 3, 4];

/** The preset's design at other sizes. Residual blocks need the embedding as wide as the units. */
function* variants(base: NetworkConfig): Generator<NetworkConfig> {
  for (const vocabulary of VOCABULARIES) {
    for (const units of WIDTHS) {
      const feedForward = base.feedForward && Math.round((base.feedForward * units) / base.units);
      for (const embedding of feedForward ? [units] : WIDTHS) {
        for (const encoderLayers of LAYERS) {
          const decoderLayers = Math.ceil((encoderLayers * base.decoderLayers) / base.encoderLayers);
          yield { ...base, vocabulary, embedding, units, feedForward, encoderLayers, decoderLayers };
        }
      }
    }
  }
}

const command = new Command('fit')
  .description('List the networks whose weights fit a size, largest first.')
  .argument('<megabytes>', 'before compression, without vocabulary, dictionary and shortlist', numberIn(0))
  .addOption(new Option('--preset <name>', 'the design to vary').choices(Object.keys(PRESETS)).default('paper'))
  .addOption(new Option('--precision <type>', 'of the matrices').choices(Object.keys(PRECISIONS)).default('int8'))
  .action(async (budget: number, { preset, precision }: { preset: PresetName; precision: keyof typeof PRECISIONS }) => {
    const sized = [...variants(PRESETS[preset].network)]
      .map((network) => ({ ...network, bytes: weightBytes(network, PRECISIONS[precision]) }))
      .sort((a, b) => b.bytes - a.bytes);
    const fitting = sized.filter(({ bytes }) => bytes <= budget * 1e6);
    if (fitting.length === 0)
      throw new Error(`Nothing fits in ${budget} MB: the smallest takes ${megabytes(sized[sized.length - 1].bytes)}`);
    const columns = ['vocabulary', 'embedding', 'units', 'encoderLayers', 'decoderLayers', 'feedForward'] as const;
    const rows = fitting.map((network) => [megabytes(network.bytes), ...columns.map((name) => network[name] ?? '-')]);
    await printLines([['MB', ...columns], ...rows].map((row) => row.join('\t')));
  });

await run(command, 'npm run -s fit -- 9 --preset bolsillo');
