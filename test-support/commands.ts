import { type SpawnSyncReturns, spawnSync } from 'node:child_process';

export function nodeArguments(command: string, ...args: string[]): string[] {
  return [
    '--import',
    'tsx',
    command === 'translate' ? 'src/cli/translate.ts' : `training/commands/${command}.ts`,
    ...args,
  ];
}

/** Runs one of the project's commands to its end. */
export function runCommand(command: string, args: string[], input?: string | Uint8Array): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, nodeArguments(command, ...args), { input, encoding: 'utf8' });
}
