import { once } from 'node:events';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMALITIES } from '../text/tags.ts';
import { DEFAULTS, MAX_BEAM } from '../translator/options.ts';
import { SHIPPED_PACK } from './pack-folder.ts';

/** An option parser for a number within limits. */
export function numberIn(
  min: number,
  max = Infinity,
  kind: 'number' | 'whole number' = 'number',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= min && value <= max && (kind === 'number' ? Number.isFinite(value) : Number.isInteger(value)))
      return value;
    throw new InvalidArgumentError(
      `Give a ${kind} ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}.`,
    );
  };
}

export const wholeNumber = (min: number, max?: number): ((text: string) => number) =>
  numberIn(min, max, 'whole number');

export function packOption(): Option {
  return new Option('--pack <folder>', 'the pack to use').default(SHIPPED_PACK, 'the shipped one');
}

/** The options of every command that translates with a pack. */
export function withTranslationOptions(command: Command): Command {
  return command
    .option('--beam <n>', 'translations kept in play; 1 is greedy', wholeNumber(1, MAX_BEAM), DEFAULTS.beam)
    .addOption(
      new Option('--formality <form>', 'usted, tú, or as the model sees fit')
        .choices(FORMALITIES)
        .default(DEFAULTS.formality),
    )
    .addOption(packOption());
}

/** Writes lines to standard output, at the pace of whatever reads them. */
export async function printLines(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

export function withExample(command: Command, example: string): Command {
  return command.addHelpText('after', `\nExample:\n  ${example}`);
}

/** Runs a command. A failure is one line on standard error; a closed pipe is no failure. */
export async function run(command: Command, example: string): Promise<void> {
  const fail = (error: NodeJS.ErrnoException): never => {
    if (error.code !== 'EPIPE') console.error(`error: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  };
  process.stdout.on('error', fail);
  // Commander puts its suggestion on a line of its own.
  const outputError = (text: string): void => console.error(text.trim().replaceAll('\n', ' '));
  for (const each of [command, ...command.commands]) each.configureOutput({ outputError });
  await withExample(command, example).parseAsync().catch(fail);
}
