import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { beforeAll, expect, test } from 'vitest';
import * as unbowed from '../../dist/index.js';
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

const charms = [{ name: NAMES.charm, trigger: 'attack', cost: '1m', effect: { dice: 1 } }];
const SOURCE = JSON.stringify({
  name: NAMES.title,
  rules: ['core', { name: NAMES.variant, extends: 'rocket-tag' }],
  combatants: { [NAMES.hero]: { extends: 'starting-solar', charms }, constructor: { extends: 'elite-soldier' } },
  sides: { [NAMES.side]: [NAMES.hero], toString: { constructor: 5 } },
  goals: ['duration.p50 < 500'],
});

let files: Map<string, string>;
let scenario: unbowed.Scenario;
beforeAll(async () => {
  scenario = unbowed.parseScenario({ name: 'odd.json', text: SOURCE });
  files = await unbowed.reportFiles(scenario, await unbowed.run(scenario, { fights: 300 }));
});

async function studied(study, report, options) {
  const results = await study(scenario, { fights: 40, workers: 1, ...options });
  return unbowed.studyFiles(report, scenario, results);
}

function whatIsShown() {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  return {
    text: document.body.textContent,
    strangers: document.querySelectorAll('script, img, u, a[href="d"]').length,
    width: document.documentElement.scrollWidth,
    findings: document.querySelectorAll('article li').length,
    charts: [...document.querySelectorAll('figure')].map((figure) => ({
      name: figure.id,
      scrolls: figure.scrollWidth > figure.clientWidth,
      tips: [...figure.querySelectorAll('path > title')].filter(
        (tip) => tip.parentElement.getBoundingClientRect().width > 0,
      ).length,
    })),
  };
}

test('on a phone with no network, each kind of report has its findings and every chart, and names are text', async (context) => {
  const { page, complaints, requests } = await offlinePage(context, { width: 375, height: 700 });
  const { folder, write, read, unbowed: command } = workspace({ 'odd.json': SOURCE });
  expect(command('odds', 'attack', 'odd.json', '--out', 'odds').stderr).toContain('The report is in');
  const vary = ['rules.health.multiplier=1..3'];
  const reports = [
    files,
    await studied(unbowed.sweep, unbowed.sweepReport, { vary: [...vary, 'rules.health.dying=1,2'] }),
    await studied(unbowed.tune, unbowed.tuneReport, { vary }),
    await studied(unbowed.weights, unbowed.weightsReport, { of: 'constructor' }),
    await studied(unbowed.league, unbowed.leagueReport),
    new Map(['report.html', 'odds-attack.svg'].map((name) => [name, read(`odds/${name}`)])),
  ];
  expect(read('odds/report.md')).toContain('\nunbowed odds attack odd.json\n');

  for (const [i, report] of reports.entries()) {
    write(`${i}.html`, report.get('report.html'));
    await page.goto(pathToFileURL(join(folder, `${i}.html`)).href);
    const seen = await page.evaluate(whatIsShown);
    expect(seen.charts.length * seen.findings).toBeGreaterThan(0);
    expect(seen.charts.map(({ name }) => `${name}.svg`)).toEqual(
      [...report.keys()].filter((name) => name.endsWith('.svg')),
    );
    expect(seen.charts.filter(({ tips, scrolls }) => tips < 2 || scrolls)).toEqual([]);
    for (const name of [NAMES.title, NAMES.variant, NAMES.hero, NAMES.charm]) expect(seen.text).toContain(name);
    expect(seen).toMatchObject({ strangers: 0, width: 375 });
  }
  expect(complaints).toEqual([]);
  expect(requests.length).toBe(reports.length);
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
