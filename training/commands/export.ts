import { Command } from 'commander';
import { numberIn, run, wholeNumber } from '../../src/cli/command.ts';
import { blend } from '../export/blend.ts';
import { prune } from '../export/prune.ts';
import { writePack } from '../export/write-pack.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';
import { readModel } from '../trainer/start.ts';

const command = new Command('export')
  .description('Quantise a checkpoint into a pack.')
  .argument('<checkpoint>', "a checkpoint, or a run's folder for its best one")
  .requiredOption('--pack <folder>', 'where to write it, replacing any pack there; the app ships public/packs')
  .option('--bits <n>', 'for each weight; fewer make a smaller download and a worse model', wholeNumber(2, 8), 8)
  .option('--prune <share>', 'zero this share of each matrix; `train --prune` loses much less', numberIn(0, 0.95), 0)
  .option('--blend <path>', 'average with the pack or checkpoint that this run started from')
  .action(async (path: string, options: { pack: string; bits: number; prune: number; blend?: string }) => {
    const { model, credits } = await readCheckpoint(path);
    const blended = options.blend ? blend(model, (await readModel(options.blend)).model) : model.weights;
    const weights = prune(model.network, blended, options.prune);
    console.log(await writePack({ ...model, weights }, credits, options.pack, options.bits));
  });

await run(command, 'npm run export -- runs/mine --pack public/packs');
