/** What the four reports of odds share. */
import { INK, TIP, WIDTH } from '../charts/theme.js';

/** 0% and 100% are kept for what is impossible or certain. */
export function showChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.0001) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  return `${(100 * chance).toFixed(chance < 0.001 || chance > 0.999 ? 2 : 1)}%`;
}

/** The rows that share each value, in the order in which the values first come. */
export function groupedBy<Row>(rows: Row[], keyOf: (row: Row) => string | number): Row[][] {
  return [...Map.groupBy(rows, keyOf).values()];
}

export const BLUES: Grid['colours'] = ['#f4f8fb', '#62a8dc'];

/** One above another, so that a phone has room for them. */
export const STACKED = { columns: 1, spacing: 20 };
const LABEL_ROOM = 95;

export interface Cell {
  column: string;
  row: string;
  chance: number;
  label: string;
}

export interface Grid {
  heading: string;
  columns: string;
  /** The colours of no chance and of certainty. Both are light enough for dark figures. */
  colours: [string, string];
  cells: Cell[];
}

/** A table of chances, shaded. Each cell has its figure, so it needs no legend. */
export function heatMap({ heading, columns, colours, cells }: Grid) {
  const across = new Set(cells.map(({ column }) => column)).size;
  const band = { type: 'ordinal', sort: null } as const;
  return {
    title: { text: heading, fontSize: 13, offset: 8, limit: WIDTH - LABEL_ROOM, frame: 'group' as const },
    data: {
      values: cells.map((cell) => ({
        ...cell,
        tip: `${heading}, ${cell.row}, ${cell.column.replace('\n', ' ')}: ${cell.label}`,
      })),
    },
    width: { step: Math.max(46, Math.min(80, (WIDTH - LABEL_ROOM) / across)) },
    height: { step: 26 },
    encoding: {
      x: { ...band, field: 'column', title: columns, axis: { labelAngle: 0, labelExpr: "split(datum.label, '\\n')" } },
      y: { ...band, field: 'row', title: null },
    },
    layer: [
      {
        mark: { type: 'rect' as const, stroke: 'white', strokeWidth: 2 },
        encoding: {
          ...TIP,
          color: {
            field: 'chance',
            type: 'quantitative' as const,
            scale: { domain: [0, 1], range: colours, interpolate: 'lab' as const },
            legend: null,
          },
        },
      },
      {
        mark: { type: 'text' as const, fontSize: 11, color: INK },
        encoding: {
          text: { field: 'label' },
        },
      },
    ],
  };
}
