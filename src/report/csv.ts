import { stringify } from '#csv';
import type { Results } from '../study/results.js';
import type { Sheet } from '../study/sheets.js';

function csv(records: object[], columns: string[]): string {
  // A name that starts with = or - must not run as a formula in a spreadsheet.
  return stringify(records, { header: true, columns, escape_formulas: true });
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
