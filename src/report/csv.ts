import { stringify } from '#csv';
import type { Results } from '../study/results.js';
import type { Sheet } from '../study/sheets.js';

/** A name that starts with = or - must not run as a formula in a spreadsheet. */
function quoted(value: unknown): string {
  return stringify([[value]], { escape_formulas: true, cast: { boolean: String }, eof: false });
}

/** A study can have millions of cells, but few that differ apart from its figures. So each of those is quoted once. */
export function csvOf(lines: unknown[][]): string {
  const known = new Map<unknown, string>();
  const cellOf = (value: unknown): string =>
    typeof value === 'number' ? String(value) : known.getOrInsertComputed(value, quoted);
  return lines.map((line) => `${line.map(cellOf).join(',')}\n`).join('');
}

function csv(records: object[], columns: string[]): string {
  return csvOf([columns, ...records.map((record) => columns.map((column) => Reflect.get(record, column)))]);
}

/** The rows, and then the differences, which have an `against`. */
export function summaryCsv({ rows, differences }: Results): string {
  return csv(
    [...rows, ...differences],
    [
      'variant',
      'against',
      ...(rows.some(({ scene }) => scene) ? ['scene'] : []),
      'scope',
      'side',
      'subject',
      'metric',
      'value',
      'low',
      'high',
      'fights',
      'unit',
    ],
  );
}

export function durationCsv({ durations }: Results): string {
  return csv(durations, ['variant', 'duration', 'unit', 'count', 'share']);
}

export function woundsCsv({ wounds }: Results): string {
  // A spreadsheet would read the wound level "-0" as a number or a formula.
  const records = wounds.map((row) => ({ ...row, state: row.state.replace(/^-/, 'minus') }));
  return csv(records, ['variant', 'side', 'subject', 'lost', 'unit', 'state', 'count', 'share']);
}

export function sheetsCsv(sheets: Sheet[]): string {
  const records = sheets.flatMap(({ figures, ...sheet }) =>
    Object.entries(figures).map(([figure, value]) => ({ ...sheet, figure, value })),
  );
  return csv(records, ['variant', 'combatant', 'figure', 'value']);
}
