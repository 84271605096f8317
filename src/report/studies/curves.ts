/** A figure against one path, for each variant. */
import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Row } from '../../stats/rows.js';
import type { Axis } from '../../study/axis.js';
import type { At } from '../../study/sweep.js';
import { type frame, INK, variantColour, WIDTH } from '../charts/theme.js';
import { showRow } from '../numbers.js';
import { alongScale, amountOf, isScale, shortPath, showParams } from './grid.js';

export function tipOf(row: At<Row>): string {
  return `${row.variant}, ${showParams(row.params)}: ${showRow(row)}`;
}

export function formatOf(unit: string): string {
  return unit === 'fraction' ? '~%' : ',~f';
}

/**
 * Lines with bands where the values are amounts, and bars with whiskers where they are names.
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
  const scaled = isScale(axis);
  const values = rows.map((row) => {
    const { variant, side, value, low, high, params } = row;
    const at = scaled ? amountOf(params[axis.path]) : params[axis.path];
    return { at, variant, side, value, low, high, tip: tipOf(row) };
  });
  const unit = rows[0].unit;
  const figure = {
    type: 'quantitative',
    title: unit === 'fraction' ? null : unit,
    axis: { format: formatOf(unit), tickCount: 5 },
  } as const;
  const tip = { tooltip: { field: 'tip' }, description: { field: 'tip' } };
  const marks = { ...tip, color: variantColour(scenario), detail: { field: 'side' } };
  const goal = (channel: 'x' | 'y') =>
    bound === undefined
      ? []
      : [
          {
            data: { values: [{ bound }] },
            mark: { type: 'rule' as const, color: INK, strokeDash: [5, 4], aria: false },
            encoding: { [channel]: { ...figure, field: 'bound' } },
          },
        ];
  const dot = { type: 'circle', size: axis.values.length > 40 ? 10 : 45, opacity: 1 } as const;

  if (scaled) {
    const encoding = { ...marks, x: alongScale(axis), y: { ...figure, field: 'value' } };
    return {
      ...framing,
      data: { values },
      width: WIDTH - 50,
      height: 240,
      layer: [
        {
          mark: { type: 'area', opacity: 0.22, aria: false },
          encoding: { ...encoding, y: { ...figure, field: 'low' }, y2: { field: 'high' } },
        },
        ...goal('y'),
        { mark: { type: 'line', strokeWidth: 2, aria: false }, encoding },
        { mark: dot, encoding },
      ],
    };
  }
  const variants = [...new Set(rows.map(({ variant }) => variant))];
  const encoding = {
    ...marks,
    y: {
      field: 'at',
      type: 'nominal',
      title: shortPath(axis.path),
      scale: { domain: axis.values, paddingInner: 0.35 },
    },
    yOffset: { field: 'variant', type: 'nominal', scale: { domain: variants } },
  } as const;
  return {
    ...framing,
    data: { values },
    width: WIDTH - 120,
    height: axis.values.length * (14 + 10 * variants.length),
    layer: [
      {
        mark: { type: 'bar', opacity: 0.85 },
        encoding: { ...encoding, x: { ...figure, field: 'value', stack: null } },
      },
      {
        mark: { type: 'rule', strokeWidth: 1.5, aria: false },
        encoding: { ...encoding, color: { value: INK }, x: { ...figure, field: 'low' }, x2: { field: 'high' } },
      },
      ...goal('x'),
    ],
  };
}
