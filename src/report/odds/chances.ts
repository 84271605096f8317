/** What the four reports of odds share. */

/** 0% and 100% are kept for what is impossible or certain. */
export function showChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.0001) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  return `${(100 * chance).toFixed(chance < 0.001 || chance > 0.999 ? 2 : 1)}%`;
}

/** The rows that share each value, in the order in which the values first come. */
export function groupedBy<Row>(rows: Row[], keyOf: (row: Row) => string | number): Row[][] {
  const groups = new Map<string | number, Row[]>(rows.map((row) => [keyOf(row), []]));
  for (const row of rows) groups.get(keyOf(row))?.push(row);
  return [...groups.values()];
}
