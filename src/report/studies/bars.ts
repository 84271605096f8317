/** A bar and its interval for each of some labels, in a block for each variant. */
import type { Estimate } from '../../stats/intervals.js';
import { ACROSS, ALONG, ladder } from '../charts/ladder.js';
import { INK, TIP } from '../charts/theme.js';

export interface Bar extends Estimate {
  /** What its colour stands for. */
  series: string;
  tip: string;
}

export interface Bars {
  variant: string;
  label: string;
  /** They share the height of one. Null keeps a place empty. */
  bars: (Bar | null)[];
}

export interface Measured {
  title: string | null;
  format: string;
  /** Is marked with a dashed line. */
  bound?: number;
}

export function measuredIn(unit: string, bound?: number): Measured {
  return unit === 'fraction' ? { title: null, format: '~%', bound } : { title: unit, format: ',~f', bound };
}

export function measuring({ title, format }: Measured, field: string) {
  return { field, type: 'quantitative', title, stack: null, axis: { format, tickCount: 5 } } as const;
}

export function dashedAtBound(measured: Measured, channel: 'x' | 'y') {
  const { bound } = measured;
  const mark = { type: 'rule' as const, color: INK, strokeDash: [5, 4], aria: false };
  return bound === undefined
    ? []
    : [{ data: { values: [{ bound }] }, mark, encoding: { [channel]: measuring(measured, 'bound') } }];
}

/** @param colour An encoding of `series`. */
export function barsChart(lines: Bars[], measured: Measured, colour: object) {
  const { rungs, range, size, lettering } = ladder(
    lines.map((line) => ({ ...line, heading: line.variant })),
    8,
  );
  const values = rungs.flatMap(({ variant, label, bars, place }) =>
    bars.flatMap((bar, i) => {
      const [top, middle, bottom] = [0, 0.5, 1].map(
        (part) => place.top + ((i + part) * (place.bottom - place.top)) / bars.length,
      );
      return bar ? { variant, label, ...bar, top, middle, bottom } : [];
    }),
  );
  const x = (field: string) => ({ ...measuring(measured, field), scale: { range } });
  return {
    data: { values },
    ...size,
    layer: [
      {
        data: { values: rungs.map(({ place }) => place) },
        mark: { type: 'rect' as const, color: '#000000', opacity: 0.04, aria: false },
        encoding: { ...ACROSS, x: { value: range[0] }, x2: { value: range[1] } },
      },
      {
        mark: { type: 'bar' as const, orient: 'horizontal' as const },
        encoding: { ...ACROSS, ...TIP, x: x('value'), x2: { datum: 0 }, color: { ...colour, field: 'series' } },
      },
      {
        mark: { type: 'rule' as const, color: INK, strokeWidth: 1.5, aria: false },
        encoding: { ...ALONG, x: x('low'), x2: { field: 'high' } },
      },
      ...dashedAtBound(measured, 'x'),
      ...lettering,
    ],
  };
}
