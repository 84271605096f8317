import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { beforeAll, expect, test } from 'vitest';
import { parseScenario, reportFiles, run } from '../../dist/index.js';
import { offlinePage } from '../support/browser.js';
import { workspace } from '../support/cli.js';

const NAMES = {
  title: '</title><script>console.log(1)</script> # Zoë',
  variant: '*a* | `b` $&',
  hero: '"><img src=x> [c](d)',
  side: '</details></svg><u>e',
  charm: '``` _f_ $g$ &amp;',
};
const CHARTS = ['outcomes', 'duration', 'lethality', 'wounds', 'standing', 'attacks'];

let files: Map<string, string>;
beforeAll(async () => {
  const charms = [{ name: NAMES.charm, trigger: 'attack', cost: '1m', effect: { dice: 1 } }];
  const text = JSON.stringify({
    name: NAMES.title,
    rules: ['core', { name: NAMES.variant, extends: 'rocket-tag' }],
    combatants: { [NAMES.hero]: { extends: 'starting-solar', charms }, constructor: { extends: 'elite-soldier' } },
    sides: { [NAMES.side]: [NAMES.hero], toString: { constructor: 5 } },
    goals: ['duration.p50 < 500'],
  });
  const scenario = parseScenario({ name: 'odd.json', text });
  files = await reportFiles(scenario, await run(scenario, { fights: 300 }));
});

test('in a browser with no network, every chart is drawn, and names are text', async (context) => {
  const { page, complaints, requests } = await offlinePage(context, { width: 375, height: 700 });
  const address = pathToFileURL(
    join(workspace({ 'report.html': files.get('report.html') }).folder, 'report.html'),
  ).href;
  await page.goto(address);
  const seen = await page.evaluate(() => {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
    return {
      text: document.body.textContent,
      strangers: document.querySelectorAll('script, img, u, a[href="d"]').length,
      width: document.documentElement.scrollWidth,
      charts: [...document.querySelectorAll('figure')].map((figure) => ({
        name: figure.id,
        scrolls: figure.scrollWidth > figure.clientWidth,
        tips: [...figure.querySelectorAll('path > title')]
          .filter((title) => title.parentElement.getBoundingClientRect().width > 0)
          .map((title) => title.textContent),
      })),
    };
  });
  expect(seen.charts.map(({ name }) => name)).toEqual(CHARTS);
  for (const { tips, scrolls } of seen.charts) {
    expect(tips.length).toBeGreaterThan(3);
    expect(tips.join()).toContain(NAMES.variant);
    expect(scrolls).toBe(false);
  }
  for (const name of Object.values(NAMES)) expect(seen.text).toContain(name);
  expect(await page.title()).toBe(NAMES.title);
  expect(seen).toMatchObject({ strangers: 0, width: 375 });
  expect({ complaints, requests }).toEqual({ complaints: [], requests: [address] });
});

test('in Markdown, names are text, and every image is a file of the report', () => {
  const tree = fromMarkdown(files.get('report.md'), { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  const ofType = (type) => flat(tree).filter((node) => node.type === type);

  for (const name of Object.values(NAMES)) expect(ofType('text').some(({ value }) => value.includes(name))).toBe(true);
  for (const { value } of ofType('html')) expect(value).toMatch(/^(<details><summary>[^<]+<\/summary>|<\/details>)$/);
  expect(ofType('link')).toEqual([]);
  expect(ofType('image').map(({ url }) => files.has(url) && url)).toEqual(CHARTS.map((name) => `${name}.svg`));
  for (const { children } of ofType('table')) expect(new Set(children.map((row) => row.children.length)).size).toBe(1);
});
