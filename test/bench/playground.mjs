/** The playground in Chromium: how soon it answers an edit, whether it ever freezes, and how fast it fights. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratch, show, timed, times, unbowed } from './measure.mjs';

const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (time) => `${Math.round(time)} ms`;

/** In the page: sets a control, and returns the milliseconds until the board is painted and `isDone` holds. */
async function timeOf(control, value, until) {
  return control.evaluate(
    async (input, [value, until]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const start = performance.now();
      input.value = value;
      input.dispatchEvent(new Event(input.tagName === 'SELECT' ? 'change' : 'input'));
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(until)) return;
          observer.disconnect();
          resolve();
        });
        // By then the page has marked its figures as stale.
        queueMicrotask(() => observer.observe(document.body, { subtree: true, attributes: true, childList: true }));
      });
      await frame();
      return performance.now() - start;
    },
    [String(value), until],
  );
}

const FIRST_FIGURES = '.board[aria-busy="false"]';
const ALL_FIGHTS = `main:has(${FIRST_FIGURES}):not(:has(progress))`;
const DRAWN = `${ALL_FIGHTS} .painted[aria-busy="false"]`;

export async function playground({ tries = 3 } = {}) {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: timed('sh', ['-c', 'command -v chromium']).stdout.trim() });
  try {
    show('The playground', 'edit: median', 'slowest', 'longest task', 'speed / CLI');
    for (const [scenario, fights] of [
      ['duel', 1_000_000],
      ['skirmish', 100_000],
    ]) {
      const site = join(scratch, `playground-${scenario}`);
      unbowed('play', scenario, '--export', site);
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(pathToFileURL(join(site, 'index.html')).href);
      await page.waitForSelector(DRAWN);
      await page.evaluate(() => {
        window.longest = 0;
        new PerformanceObserver((tasks) => {
          for (const { duration } of tasks.getEntries()) window.longest = Math.max(window.longest, duration);
        }).observe({ type: 'longtask' });
      });

      // Edits come at any time: amid the fights, amid the drawing, and when all is done.
      const slider = page
        .locator('details', { hasText: 'Health' })
        .getByRole('slider', { name: 'Multiplier', exact: true });
      const waits = [];
      for (let edit = 0; edit < 20; edit++) {
        waits.push(await timeOf(slider, edit === 19 ? 3 : 1 + (edit % 9) / 2, FIRST_FIGURES));
        await page.waitForTimeout(Math.random() * 1000);
      }

      const ratios = [];
      for (let i = 0; i < tries; i++) {
        const effort = page.getByRole('combobox', { name: 'Fights' });
        await timeOf(effort, 10_000, DRAWN);
        const ours = (await timeOf(effort, fights, ALL_FIGHTS)) / 1000;
        await page.waitForSelector(DRAWN);
        ratios.push(unbowed('run', scenario, '--fights', fights, '--no-report').seconds / ours);
      }
      const longest = await page.evaluate(() => window.longest);
      show(
        scenario,
        ms(middle(waits)),
        ms(Math.max(...waits)),
        longest ? ms(longest) : '<50 ms',
        times(middle(ratios)),
      );
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
