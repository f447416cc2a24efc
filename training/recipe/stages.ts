import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../../src/cli/write-atomically.ts';

/** A hash of settings and of the contents of files. */
export async function fingerprint(settings: unknown, files: readonly string[]): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of files) {
    for await (const chunk of createReadStream(file)) hash.update(chunk);
    hash.update('\0');
  }
  return hash.digest('hex');
}

export interface Stage {
  name: string;
  settings: unknown;
  inputs: readonly string[];
  outputs: readonly string[];
  /** Gives a report, which is shown now and kept. */
  work: () => Promise<string>;
}

/** Runs a stage unless its settings, inputs and outputs are as it last left them. Gives its report. */
export async function runStage(run: string, { name, settings, inputs, outputs, work }: Stage): Promise<string> {
  const [stamp, reportFile] = ['stamp', 'txt'].map((extension) => join(run, 'stages', `${name}.${extension}`));
  const given = await fingerprint(settings, inputs);
  const state = (): Promise<string> => fingerprint(given, outputs);
  if ([stamp, reportFile, ...outputs].every(existsSync) && (await readFile(stamp, 'utf8')) === (await state())) {
    console.error(`== ${name}: up to date`);
    return readFile(reportFile, 'utf8');
  }
  console.error(`== ${name}`);
  const report = await work();
  await writeAtomically(reportFile, report);
  await writeAtomically(stamp, await state());
  return report;
}
