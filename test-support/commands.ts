import { type SpawnSyncReturns, spawnSync } from 'node:child_process';

export const SUBCOMMANDS = ['translate', 'serve', 'publish', 'rollback', 'check'];

export function nodeArguments(command: string, ...args: string[]): string[] {
  const own = SUBCOMMANDS.includes(command);
  return ['--import', 'tsx', ...(own ? ['src/cli/main.ts', command] : [`training/commands/${command}.ts`]), ...args];
}

/** Runs one of the project's commands to its end. */
export function runCommand(command: string, args: string[], input?: string | Uint8Array): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, nodeArguments(command, ...args), { input, encoding: 'utf8' });
}
