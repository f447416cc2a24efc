import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand } from '../../test-support/commands.ts';
import { scratch } from '../../test-support/files.ts';
import { release } from '../../test-support/releases.ts';
import { isNewer } from '../pack/manifest.ts';
import { readPack, writePackFiles } from './pack-folder.ts';

const file = scratch();
const site = ['--to', file('packs')];
const current = async () => (await readPack(file('packs'))).manifest;

test('publishing and rolling back each leave a whole pack that is dated later', async () => {
  const packs = await Promise.all([1, 2].map(release));
  for (const pack of packs) {
    await writePackFiles(pack, file(pack.version));
    expect(runCommand('publish', [file(pack.version), ...site]).stdout).toBe(`Published ${pack.version}.\n`);
  }
  const second = await current();
  expect(runCommand('rollback', site).stdout).toBe(`Rolled back to ${packs[0].version}.\n`);
  expect((await current()).version).toBe(packs[0].version);
  expect(isNewer(await current(), second)).toBe(true);
  expect(runCommand('rollback', ['nope', ...site])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`It has: ${packs[1].version}`),
  });
});

test('a pack that fails its known answer, or is damaged, is refused and changes nothing', async () => {
  const [pack, other] = await Promise.all([3, 1].map(release));
  const before = readFileSync(file('packs/manifest.json'), 'utf8');
  await writePackFiles(
    { ...pack, manifest: { ...pack.manifest, knownAnswer: other.manifest.knownAnswer } },
    file('bad'),
  );
  expect(runCommand('publish', [file('bad'), ...site])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('known answer'),
  });
  writeFileSync(file(`bad/${pack.manifest.files[1].name}`), 'x');
  expect(runCommand('publish', [file('bad'), ...site])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is damaged'),
  });
  expect(readFileSync(file('packs/manifest.json'), 'utf8')).toBe(before);
});

test('checking something that is no address is one clear line', () => {
  expect(runCommand('check', ['dist'])).toMatchObject({
    status: 1,
    stderr: 'error: dist is not an http or https address\n',
  });
});
