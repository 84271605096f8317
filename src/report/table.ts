import Table from 'cli-table3';

const BORDERS = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
  'middle',
];

/** Plain columns, lined up in any script. A row of one cell is a heading, and sets no column's width. */
export function table(rows: string[][]): string {
  const grid = new Table({
    chars: Object.fromEntries(BORDERS.map((border) => [border, ''])),
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 3 },
  });
  grid.push(...rows.filter((row) => row.length > 1));
  const lines = grid.toString().split('\n');
  let next = 0;
  return rows.map((row) => (row.length > 1 ? lines[next++].trimEnd() : (row[0] ?? ''))).join('\n');
}
