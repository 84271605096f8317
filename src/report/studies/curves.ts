/** A figure against one path, for each variant. */
import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import { type Axis, amountOf, isScale } from '../../study/axis.js';
import type { At } from '../../study/sweep.js';
import {
  AXIS_ROOM,
  colourOf,
  type frame,
  legendFor,
  TIP,
  variantColour,
  variantNames,
  WIDTH,
} from '../charts/theme.js';
import { showRow } from '../numbers.js';
import { barsChart, dashedAtBound, measuredIn, measuring } from './bars.js';
import { alongScale, showParams } from './grid.js';

export function tipOf(row: At<Row>): string {
  return `${row.variant}, ${showParams(row.params)}: ${showRow(row)}`;
}

/** What shows the intervals in `curves`. */
export function intervalMarks(axis: Axis): string {
  return isScale(axis) ? 'Bands' : 'Black lines';
}

/**
 * Lines with bands where a path's values are amounts, and bars where they are names.
 * @param rows They are all in one unit.
 * @param bound Is marked with a dashed line.
 */
export function curves(
  framing: ReturnType<typeof frame>,
  scenario: Scenario,
  axis: Axis,
  rows: At<Row>[],
  bound?: number,
): TopLevelSpec {
  const measured = measuredIn(rows[0].unit, bound);
  const byVariant = Map.groupBy(rows, ({ variant }) => variant);
  const values = [...byVariant.values()].flat().map((row) => {
    const { variant, side, value, low, high, params } = row;
    return { at: params[axis.path], variant, side, value, low, high, tip: tipOf(row) };
  });
  if (!isScale(axis)) {
    const lines = values.map(({ at, variant, side: _, ...bar }) => ({
      variant,
      label: `${at}`,
      bars: [{ ...bar, series: variant }],
    }));
    return { ...framing, ...barsChart(lines, measured, { ...variantColour(scenario), legend: null }) };
  }

  const played = [...byVariant.keys()];
  const range = played.map((name) => colourOf(variantNames(scenario).indexOf(name)));
  const color = {
    ...variantColour(scenario),
    scale: { domain: played, range },
    legend: legendFor(played, WIDTH - AXIS_ROOM),
  };
  const series = { color, detail: { field: 'side' }, x: alongScale(axis) };
  const line = { ...series, y: measuring(measured, 'value') };
  return {
    ...framing,
    data: { values: values.map((value) => ({ ...value, at: amountOf(value.at) })) },
    width: WIDTH - AXIS_ROOM,
    height: 240,
    layer: [
      {
        mark: { type: 'area', opacity: 0.22, aria: false },
        encoding: { ...series, y: measuring(measured, 'low'), y2: { field: 'high' } },
      },
      ...dashedAtBound(measured, 'y'),
      { mark: { type: 'line', strokeWidth: 2, aria: false }, encoding: line },
      { mark: { type: 'circle', size: axis.values.length > 40 ? 10 : 45, opacity: 1 }, encoding: { ...line, ...TIP } },
    ],
  };
}
