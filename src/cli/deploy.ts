import { Command } from 'commander';
import { checkSite } from './check-site.ts';
import { printLines, withExample } from './command.ts';
import { readPack } from './pack-folder.ts';
import { publishPack, rollBack } from './publish-pack.ts';

const SITE = ['--to <folder>', "the site's packs/ folder"] as const;

const publish = new Command('publish')
  .description('Check a pack, and make it the one that installed apps update to.')
  .argument('<pack>', "the pack's folder")
  .requiredOption(...SITE)
  .action(async (pack: string, { to }: { to: string }) => {
    console.log(`Published ${await publishPack(await readPack(pack), to)}.`);
  });

const rollback = new Command('rollback')
  .description('Publish an earlier pack again.')
  .argument('[version]', 'which one (default: the one published before the current)')
  .requiredOption(...SITE)
  .action(async (version: string | undefined, { to }: { to: string }) => {
    console.log(`Rolled back to ${await rollBack(to, version)}.`);
  });

const check = new Command('check')
  .description("Check a deployed app's headers, and every file against its hash.")
  .argument('<url>', "the app's address")
  .action(async (url: string) => {
    const { findings, version } = await checkSite(url);
    await printLines(findings.map(({ level, path, text }) => `${level}: ${path}: ${text}`));
    const errors = findings.filter(({ level }) => level === 'error').length;
    if (errors > 0) throw new Error(`${url} has ${errors} ${errors === 1 ? 'fault' : 'faults'}`);
    console.log(`${url} serves the whole app, and pack ${version}.`);
  });

export const deployCommands = [
  withExample(publish, 'bolsillo publish runs/mine/pack --to /var/www/bolsillo/packs'),
  withExample(rollback, 'bolsillo rollback --to /var/www/bolsillo/packs'),
  withExample(check, 'bolsillo check https://example.com/bolsillo/'),
];
