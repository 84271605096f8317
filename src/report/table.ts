declare const require: (name: 'string-width') => typeof import('string-width');

const GAP = 3;

/** Even loading what measures any script is slow, and nearly every cell is Latin letters and figures. */
function widthOf(cell: string): number {
  return /^[ -~¡-¬®-ɏ–−]*$/.test(cell) ? cell.length : require('string-width').default(cell);
}

/** Plain columns, lined up in any script. A row of one cell is a heading, and sets no column's width. */
export function table(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows.filter(({ length }) => length > 1)) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell) + GAP);
    });
  }
  const padded = (cell: string, column: number): string => cell + ' '.repeat(widths[column] - widthOf(cell));
  return rows.map((row) => (row.length > 1 ? row.map(padded).join('').trimEnd() : (row[0] ?? ''))).join('\n');
}
