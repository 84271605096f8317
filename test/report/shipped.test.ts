import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { loadScenario } from '../../src/node/load.js';

const HOME = 'reports/studies';
const folders = readdirSync(HOME).filter((name) => name !== 'README.md');
const pages = [[HOME, 'README.md'], ...folders.map((name) => [join(HOME, name), 'report.md'])].map(
  ([folder, name]) => ({
    folder,
    text: readFileSync(join(folder, name), 'utf8'),
  }),
);

test('the index leads to each study, and each link and chart in them is there', () => {
  for (const name of folders) expect(pages[0].text).toContain(`(${name}/report.md)`);
  const targets = pages.flatMap(({ folder, text }) =>
    [...text.matchAll(/\]\(([^)]+)\)/g)].map(([, to]) => join(folder, to)),
  );
  expect(targets.length).toBeGreaterThan(3 * folders.length);
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test('every scenario that a study names still loads', () => {
  const commands = pages.flatMap(({ text }) => text.match(/^unbowed (run|sweep) .*/gm) ?? []);
  const files = new Set(commands.map((command) => split(command)[2]));
  expect(files.size).toBeGreaterThan(folders.length);
  for (const file of files) expect(loadScenario(file).variants.length).toBeGreaterThan(0);
});
