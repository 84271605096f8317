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

export interface Contents {
  /** CSV texts, each by its file's name without the ending. */
  tables: Record<string, string>;
  /** Each becomes NAME.vl.json and NAME.svg. */
  charts: Record<string, TopLevelSpec>;
}

/** The text of each file of any command's report, by its name. */
export async function filesOf({ tables, charts }: Contents): Promise<Map<string, string>> {
  const files = new Map(Object.entries(tables).map(([name, csv]) => [`${name}.csv`, forSpreadsheets(csv)]));
  for (const [name, spec] of Object.entries(charts))
    files.set(`${name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`).set(`${name}.svg`, await svgOf(spec));
  return files;
}

/** The text of each file of a run's report, by its name. */
export function reportFiles(scenario: Scenario, results: Results): Promise<Map<string, string>> {
  return filesOf({
    tables: Object.fromEntries(Object.entries(TABLES).map(([name, table]) => [name, table(results)])),
    charts: Object.fromEntries(Object.entries(CHARTS).map(([name, chart]) => [name, chart(scenario, results)])),
  });
}
