/** Laying out a grid of points: along a line for one path, and as maps for more. */
import { AMOUNT, type Axis, amountOf, isScale } from '../../study/axis.js';
import type { Params } from '../../study/grid.js';
import { widthOf } from '../charts/lettering.js';
import { WIDTH } from '../charts/theme.js';

/** A path, less the start that says nothing to a reader. */
export function shortPath(path: string): string {
  return path.replace(/^(combatants|rules|variants)\.(?!\*)/i, '');
}

export function showParams(params: Params): string {
  return Object.entries(params)
    .map(([path, value]) => `${shortPath(path)} ${value}`)
    .join(', ');
}

/** The horizontal axis for one path whose values are amounts. The data have them as `at`. */
export function alongScale({ path, values }: Axis) {
  const [, operator, , percent] = AMOUNT.exec(String(values[0])) ?? [];
  const amounts = values.map(amountOf);
  const ticks = amounts.length <= 12 ? { values: amounts } : amounts.every(Number.isInteger) ? { tickMinStep: 1 } : {};
  return {
    field: 'at',
    type: 'quantitative',
    title: [shortPath(path), operator, percent && '(%)'].filter(Boolean).join(' '),
    scale: { zero: false, nice: false, padding: 8 },
    axis: { ...ticks, format: '~f', grid: false, labelOverlap: 'greedy', labelSeparation: 4 },
  } as const;
}

const CELL_FONT_SIZE = 11;

/** A layer that writes a field in each cell, in the colour of its `ink`. */
export function lettered(field: string) {
  return {
    mark: { type: 'text', fontSize: CELL_FONT_SIZE, aria: false },
    encoding: { text: { field }, color: { field: 'ink', scale: null } },
  } as const;
}

/** More than this can't be taken in. */
const MOST_PANELS = 24;
const LABEL_ROOM = 60;

/**
 * A map of the first two paths, in a panel for each group and each value of the other paths.
 * @param groupOf Such as its variant.
 */
export function gridMap<Cell extends { params: Params }>(
  axes: Axis[],
  cells: Cell[],
  groupOf: (cell: Cell) => string = () => '',
) {
  const [first, second, ...others] = axes;
  // Names need the room that the side of a map gives them.
  const [across, down] = isScale(first) ? [first, second] : [second, first];
  const groups = new Set(cells.map(groupOf));
  const panelOf = (cell: Cell): string[] => [
    ...(groupOf(cell) ? [groupOf(cell)] : []),
    ...others.map(({ path }) => `${shortPath(path)} ${cell.params[path]}`),
  ];
  const panels = [...new Set(cells.map((cell) => panelOf(cell).join(' · ')))];
  const values = cells.flatMap((cell) => {
    const { params, ...rest } = cell;
    const panel = panelOf(cell).join(' · ');
    const order = panels.indexOf(panel);
    const place = { across: across ? params[across.path] : '', down: down ? params[down.path] : '' };
    return order < MOST_PANELS ? { ...rest, ...place, panel, order } : [];
  });

  const columns = others.length > 0 && panels.length > 3 ? (groups.size === 3 ? 3 : 2) : 1;
  const [wide, high] = [across, down].map((axis) => axis?.values.length ?? 1);
  const width = Math.min(WIDTH - LABEL_ROOM, 76 * wide);
  const height = down && !isScale(down) ? 22 * high : Math.min(30 * high, 320);
  // A title that is longer than its panel is high would run into the next.
  const rows = down && widthOf(shortPath(down.path), 12) > height ? `Rows: ${shortPath(down.path)}` : undefined;
  const side = (axis: Axis | undefined, field: string, upwards: boolean, labels: object) => {
    const sorted = axis && isScale(axis) ? axis.values.toSorted((a, b) => amountOf(a) - amountOf(b)) : undefined;
    return {
      field,
      type: 'ordinal',
      title: axis && shortPath(axis.path),
      scale: { domain: (upwards ? sorted?.toReversed() : sorted) ?? axis?.values ?? [''] },
      axis: axis ? { labelOverlap: sorted !== undefined, labelSeparation: 4, ...labels } : null,
    } as const;
  };
  return {
    /** Whether each of these would fit in a cell. */
    hasRoomFor: (labels: string[]): boolean =>
      height / high >= 15 && labels.every((label) => widthOf(label, CELL_FONT_SIZE) + 4 <= width / wide),
    notes: [
      rows,
      panels.length > MOST_PANELS ? `The first ${MOST_PANELS} of ${panels.length} panels are shown` : undefined,
    ],
    facets: {
      data: { values },
      facet: {
        field: 'panel',
        type: 'nominal',
        sort: { field: 'order', op: 'min' },
        header: { labels: panels[0] !== '', labelLimit: Math.max(width, 240) },
      },
      columns,
    } as const,
    size: { width, height },
    encoding: {
      x: side(across, 'across', false, { labelAngle: !across || isScale(across) ? 0 : -40 }),
      y: side(down, 'down', true, rows ? { title: null } : {}),
    },
  };
}
