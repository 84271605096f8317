import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fragmentOf } from '../../src/playground/link.js';
import { offlinePage } from '../support/browser.js';
import { CLI, workspace } from '../support/cli.js';

const DUEL = readFileSync('scenarios/duel.yaml', 'utf8');
const MARKUP = '</script><img src=x onerror=alert(1)>';

/** Neither can hurt the other, so each fight takes all of its ticks. A billion of them would take weeks. */
const ENDLESS = `
rules: core
combatants: { wall: { stats: { attack: 1, dodgeDV: 900 } } }
sides: { left: [wall], right: [wall] }
limits: { ticks: 100000 }
`;

test('the page plays, edits, shares and downloads, with no network', async (context) => {
  const { page, complaints, requests } = await offlinePage(context, { width: 1440, height: 900 });
  const { folder, unbowed, write } = workspace();
  expect(unbowed('play', '--export', 'site').status).toBe(0);
  const site = pathToFileURL(join(folder, 'site/')).href;

  const button = (name) => page.locator(`button:text-is("${name}"), button[aria-label="${name}"]`);
  const settled = (fights) => page.locator(`.status:has(p:text-is("${fights} each"))`).waitFor();
  const follow = async (trial) =>
    page.goto(`${site}index.html${await fragmentOf({ name: 'sent.yaml', seed: 1, ...trial })}`);
  const downloaded = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await download.path(), 'utf8');
  };
  const stale = page.locator('.board[aria-busy="true"]');

  // The first screen has a result.
  await page.goto(`${site}index.html`);
  await page.locator('.board article[aria-label="rocket-tag"]').waitFor();

  // A slider, moved by keyboard, edits the text. The rows are the command line's, over several looks and batches.
  await follow({ text: DUEL, seed: 7, fights: 45_000 });
  await settled('45,000 fights');
  await button('Pin this result').click();
  await page.getByLabel('Multiplier', { exact: true }).press('ArrowLeft');
  await page.locator('.moved.pinned').first().waitFor();
  await settled('45,000 fights');
  const edited = await downloaded('Save');
  expect(edited).toBe(
    DUEL.replace(' [core, rocket-tag]', '\n  - core\n  - { name: rocket-tag, health: { multiplier: 2.5 } }'),
  );
  write('edited.yaml', edited);
  const { stdout } = unbowed('run', 'edited.yaml', '--seed', 7, '--fights', 45_000, '--format', 'csv', '--no-report');
  expect(await downloaded('Download the CSV')).toBe(stdout);

  // A mistake is shown at its line, and the figures are marked as stale until it is mended.
  await button('YAML').click();
  await page.locator('.cm-line', { hasText: 'armor: artifact-breastplate' }).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('s');
  const line = edited.split('\n').findIndex((text) => text.includes('artifact-breastplate')) + 1;
  expect(await page.locator('.text .faults').innerText()).toBe(
    `Line ${line} There is no armour "artifact-breastplates". Did you mean "artifact-breastplate"?`,
  );
  expect([await stale.count(), await button('Download the CSV').isDisabled()]).toEqual([1, true]);
  await page.keyboard.press('Backspace');
  await settled('45,000 fights');

  // A reload loses nothing.
  await page.reload();
  await button('Share').click();
  const link = await page.locator('.link').evaluate(async (input) => {
    while (!input.value) await new Promise(requestAnimationFrame);
    return input.value;
  });
  await page.keyboard.press('Escape');

  // A scenario that would never finish gives way to the next, whose names stay text.
  await follow({ text: ENDLESS, fights: 1e9 });
  await page.locator('h2:has-text("The rules of core")').waitFor();
  const text = `name: "${MARKUP}"\nsides: { "${MARKUP}": [demon], b: [demon] }\nscenes: [{ fight: ["${MARKUP}", b] }, { rest: 1 day }]`;
  await follow({ text, fights: 300 });
  await settled('300 runs');
  await page.locator('.painted[aria-busy="false"] svg').first().waitFor();
  expect([await page.locator('h1').innerText(), await page.locator('img').count()]).toEqual([MARKUP, 0]);
  expect(await downloaded('Download the report')).toContain('300 runs of 2 scenes');
  await follow({ text: `include: site/index.html\n${DUEL}`, fights: 300 });
  expect(await page.locator('.results .faults').innerText()).toContain('Line 1 A page can\'t read "site/index.html"');

  // The edits are still on the shelf, and their link gives them back. It all fits a phone.
  await button('Scenarios').click();
  expect(await page.locator('.card', { hasText: 'sent.yaml, edited' }).count()).toBe(1);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(link.replace('fights=45000', 'fights=200'));
  await page.locator('.glance .board[aria-busy="false"]').waitFor();
  expect(await downloaded('Save')).toBe(edited);
  await button('Sweep Ox-Body multiplier').click();
  await page.locator('.painted[aria-busy="false"] svg', { hasText: 'oxBodyMultiplier' }).first().waitFor();
  await page.getByLabel('Fight log').check();
  await button('longest').click();
  await page.locator('.log[aria-busy="false"]', { hasText: 'of seed 7, under rocket-tag' }).waitFor();
  const overflows = (part) => part.scrollWidth > part.clientWidth;
  expect([await page.locator('html').evaluate(overflows), await page.locator('main').evaluate(overflows)]).toEqual([
    false,
    false,
  ]);

  expect(requests.filter((url) => !url.startsWith(site) && !/^(blob|data):/.test(url))).toEqual([]);
  expect(complaints).toEqual([]);
}, 120_000);

test('it serves its own files and the scenario, to this computer alone', async () => {
  const { folder } = workspace({
    'game/main.yaml': `name: "${MARKUP}"\ninclude: cast.yaml\nsides: { a: [hero], b: [demon] }`,
    'game/cast.yaml': 'combatants: { hero: { extends: starting-solar } }',
  });
  const server = spawn(process.execPath, [CLI, 'play', 'game/main.yaml', '--port', '0', '--no-open'], { cwd: folder });
  onTestFinished(() => void server.kill());
  const address = String((await once(server.stdout, 'data'))[0]).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  const html = await (await fetch(address)).text();
  const start = JSON.parse(/id="start">(.*?)<\/script>/.exec(html)[1]);
  expect(start).toMatchObject({ name: 'main.yaml', included: [{ path: 'cast.yaml', from: 'main.yaml' }] });
  expect(start.text).toContain(MARKUP);

  const status = async (path, headers) =>
    (await once(get(address, { path, headers, agent: false }), 'response'))[0].resume().statusCode;
  expect(await status('/playground.js')).toBe(200);
  expect(await status('/../cli.js')).toBe(404);
  expect(await status('/', { host: 'elsewhere.example' })).toBe(403);
});

test("an export doesn't replace a file of someone's own", () => {
  const { unbowed, read } = workspace({ 'site/index.html': 'mine' });
  const { status, stderr } = unbowed('play', '--export', 'site');
  expect([status, read('site/index.html')]).toEqual([2, 'mine']);
  expect(stderr).toContain('choose another folder with --export');
});
