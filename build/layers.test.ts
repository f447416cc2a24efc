import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** A layer may import only from itself and those after it. */
const LAYERS = [
  ['e2e', 'bench', 'test-support', 'build'],
  ['training'],
  ['src/library'],
  ['src/cli'],
  ['src/ui'],
  ['workers'],
  ['src/offline'],
  ['src/translator'],
  ['src/model'],
  ['src/text'],
  ['src/pack'],
];

const layerOf = (path: string) =>
  LAYERS.findIndex((folders) => folders.some((folder) => path.startsWith(`${folder}/`)));

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return path === 'training/native/install' ? [] : sourcesIn(path);
    return /(?<!\.test)\.tsx?$/.test(path) ? [path] : [];
  });

const IMPORTS = ['src', 'workers', 'training']
  .flatMap(sourcesIn)
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:^(?:im|ex)port( type)?\b[^;'=]*|\bimport\()'([^']+)'/gm)].map(
      ([, typeOnly, name]) => ({ file, typeOnly, target: name.startsWith('.') ? join(dirname(file), name) : name }),
    ),
  );

const isTfjs = ({ target }) => target.startsWith('@tensorflow/') && !target.endsWith('?url');

test('every source is in a layer, and imports point down the layers', () => {
  expect(IMPORTS.length).toBeGreaterThan(500);
  expect(IMPORTS.filter(({ file }) => layerOf(file) < 0)).toEqual([]);
  expect(IMPORTS.filter(({ file, target }) => layerOf(target) >= 0 && layerOf(target) < layerOf(file))).toEqual([]);
});

test('of shipped code, only src/model imports tfjs', () => {
  const folders = IMPORTS.filter(isTfjs).map(({ file }) => dirname(file));
  expect(new Set(folders.filter((folder) => !folder.startsWith('training')))).toEqual(new Set(['src/model']));
});

test('the page does not reach tfjs, even through other modules', () => {
  const reached = new Set(['src/ui/main.tsx']);
  for (const from of reached) {
    for (const { file, typeOnly, target } of IMPORTS) if (file === from && !typeOnly) reached.add(target);
  }
  expect(reached).toContain('src/ui/camera/read-photo.ts');
  expect([...reached].filter((target) => isTfjs({ target }))).toEqual([]);
});
