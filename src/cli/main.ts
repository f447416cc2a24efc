import { Command } from 'commander';
import { run } from './command.ts';
import { deployCommands } from './deploy.ts';
import { translateCommand } from './translate.ts';

const program = new Command('bolsillo').description('An English-Spanish translator that works offline.');
for (const command of [translateCommand, ...deployCommands]) program.addCommand(command);

await run(program, 'echo "Where is the station?" | npm run -s translate -- --from en --to es');
