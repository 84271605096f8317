import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../scenario/scenario.js';
import type { Results } from '../study/results.js';
import { duration } from './charts/duration.js';
import { lethality } from './charts/lethality.js';
import { outcomes } from './charts/outcomes.js';
import { wounds } from './charts/wounds.js';
import { durationCsv, summaryCsv, woundsCsv } from './csv.js';

const TABLES = { summary: summaryCsv, duration: durationCsv, wounds: woundsCsv };
const CHARTS = { outcomes, lethality, duration, wounds };

/** They are known before a run, and no name from a scenario is among them. */
export const REPORT_FILES = [
  ...Object.keys(TABLES).map((name) => `${name}.csv`),
  ...Object.keys(CHARTS).flatMap((name) => [`${name}.vl.json`, `${name}.svg`]),
];

/** Excel misreads UTF-8 that has no byte order mark. Plain ASCII is better off without one. */
function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

async function svgOf(spec: TopLevelSpec): Promise<string> {
  const [{ compile }, { parse, View }] = await Promise.all([import('vega-lite'), import('vega')]);
  return new View(parse(compile(spec).spec), { renderer: 'none' }).toSVG();
}

/** The text of each file of a run's report, by its name. */
export async function reportFiles(scenario: Scenario, results: Results): Promise<Map<string, string>> {
  const files = new Map(
    Object.entries(TABLES).map(([name, table]) => [`${name}.csv`, forSpreadsheets(table(results))]),
  );
  for (const [name, chart] of Object.entries(CHARTS)) {
    const spec = chart(scenario, results);
    files.set(`${name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`).set(`${name}.svg`, await svgOf(spec));
  }
  return files;
}
