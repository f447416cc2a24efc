import { Command } from 'commander';
import { run } from '../../src/cli/command.ts';
import { writePack } from '../export/write-pack.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';

const command = new Command('export')
  .description('Quantise a checkpoint into a pack.')
  .argument('<checkpoint>', "a checkpoint, or a run's folder for its best one")
  .requiredOption('--pack <folder>', 'where to write it, replacing any pack there; the app ships public/packs')
  .action(async (path: string, options: { pack: string }) => {
    const { model, credits } = await readCheckpoint(path);
    console.log(await writePack(model, credits, options.pack));
  });

await run(command, 'npm run export -- runs/mine --pack public/packs');
