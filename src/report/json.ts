import type { Results } from '../study/results.js';

/** Nothing in it varies from one run to the next. */
export function resultsJson({ version, seed, partial, rows, differences, goals }: Results): string {
  return JSON.stringify({ version, seed, partial, rows, differences, ...(goals.length > 0 && { goals }) }, null, 2);
}
