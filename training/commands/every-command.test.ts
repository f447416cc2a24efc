import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nodeArguments, runCommand, SUBCOMMANDS } from '../../test-support/commands.ts';

const training = readdirSync('training/commands')
  .filter((name) => !/\.test\.|^options/.test(name))
  .map((name) => name.replace('.ts', ''));

test.each([...SUBCOMMANDS, ...training])(
  '%s has an example, names a mistake in one line, and survives a closed pipe',
  (name) => {
    expect(runCommand(name, ['--help']).stdout).toMatch(new RegExp(`Example:\\n.*\\b${name} `));
    expect(runCommand(name, ['--pak'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
    const piped = ['-c', 'set -o pipefail; "$@" | true', '-', process.execPath, ...nodeArguments(name, '--help')];
    expect(spawnSync('bash', piped, { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  },
);
