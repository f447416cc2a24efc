#!/usr/bin/env node
import { Command } from 'commander';
import { run } from './command.ts';
import { deployCommands } from './deploy.ts';
import { serveCommand } from './serve.ts';
import { translateCommand } from './translate.ts';

const program = new Command('bolsillo').description('An English-Spanish translator that works offline.');
for (const command of [translateCommand, serveCommand, ...deployCommands]) program.addCommand(command);

await run(program, 'echo "Where is the station?" | bolsillo translate --from en --to es');
