/** The way in to reports. What writes them is large, so it is loaded only when one is wanted. */
import type { Scenario } from '../scenario/scenario.js';
import type { Results } from '../study/results.js';
import type { Contents } from './contents.js';
import type { Picture } from './page/page.js';

/** They are known before a run, and no name from a scenario is among them. */
export const REPORT_FILES = [
  ...['report.html', 'report.md', 'summary.csv', 'duration.csv', 'wounds.csv'],
  ...['outcomes', 'duration', 'lethality', 'wounds', 'standing', 'attacks', 'harm', 'motes'].flatMap((name) => [
    `${name}.vl.json`,
    `${name}.svg`,
  ]),
];

/** Excel misreads UTF-8 that has no byte order mark. Plain ASCII is better off without one. */
function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

export function loadWriters() {
  return Promise.all([import('./charts/svg.js'), import('./page/html.js'), import('./page/markdown.js')]);
}

/** The text of each file of any command's report, by its name. */
export async function filesOf({ tables, charts, page }: Contents): Promise<Map<string, string>> {
  const [{ pictureOf }, { html }, { markdown }] = await loadWriters();
  const files = new Map(Object.entries(tables).map(([name, csv]) => [`${name}.csv`, forSpreadsheets(csv)]));
  const pictures = new Map<string, Picture>();
  for (const [name, spec] of Object.entries(charts)) {
    const picture = await pictureOf(spec);
    pictures.set(name, picture);
    files.set(`${name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`).set(`${name}.svg`, picture.svg);
  }
  return page ? files.set('report.html', html(page, pictures)).set('report.md', markdown(page, pictures)) : files;
}

/**
 * The text of each file of a run's report, by its name.
 * @param command The words after `unbowed` that would repeat the run.
 */
export async function reportFiles(
  scenario: Scenario,
  results: Results,
  command?: string[],
): Promise<Map<string, string>> {
  const { runReport } = await import('./run/report.js');
  return filesOf(runReport(scenario, results, command));
}
