/** What the reports of all studies share. */

import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import type { Params } from '../../study/grid.js';
import type { Heading } from '../../study/plan.js';
import { csvOf } from '../csv.js';
import { counted, showRow, whole } from '../numbers.js';
import { table } from '../table.js';

/** How one study's results are shown. */
export interface StudyReport<Results> {
  name: 'sweep' | 'tune' | 'weights' | 'league';
  /** For the terminal. */
  summary(scenario: Scenario, results: Results): string;
  /** Each CSV text, by its file's name without the ending. `--format csv` prints the first. */
  tables: Record<string, (results: Results) => string>;
  charts(scenario: Scenario, results: Results): Record<string, TopLevelSpec>;
  /** Every name that `charts` may give. No name from a scenario is among them. */
  chartNames: string[];
}

export function fileNamesOf<Results>({ tables, chartNames }: StudyReport<Results>): string[] {
  return [
    'report.html',
    'report.md',
    ...Object.keys(tables).map((name) => `${name}.csv`),
    ...chartNames.flatMap((name) => [`${name}.vl.json`, `${name}.svg`]),
  ];
}

export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${name}-${i + 1}`);
}

/** A column for each path, then these columns, then any other field that a record has. */
export function tidyCsv(records: (object & { params?: Params })[], first: string[]): string {
  const fields = new Set(first);
  for (const record of records) for (const field in record) fields.add(field);
  fields.delete('params');
  const columns = [...fields];
  const lines = records.map((record) => [
    ...Object.values(record.params ?? {}),
    ...columns.map((field) => Reflect.get(record, field)),
  ]);
  const header = [...Object.keys(records[0]?.params ?? {}), ...columns];
  return csvOf([header, ...lines]);
}

export const ESTIMATE_COLUMNS = ['metric', 'value', 'low', 'high', 'fights', 'unit'];

/** As in "50,000 fights", or "up to 50,000 fights" where a precision decided. */
export function fightsOf({ fights, precision }: Heading): string {
  return `${precision ? 'Up to ' : ''}${counted(fights, 'fight')}`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A table under a heading. */
export function section(heading: string, lines: string[][]): string {
  return table([[heading], ...lines.map(([first, ...rest]) => [`  ${first}`, ...rest])]);
}

/** The first of some lines, and one that counts the rest. */
export function atMost(most: number, lines: string[][]): string[][] {
  return lines.length > most ? [...lines.slice(0, most), [`and ${whole(lines.length - most)} more`]] : lines;
}

export function withUnit(row: Row): string {
  return row.unit === 'fraction' ? showRow(row) : `${showRow(row)} ${row.unit}`;
}
