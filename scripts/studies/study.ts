/** What the studies share. */
import type { TopLevelSpec } from 'vega-lite';
import { type Rate, ratesChart } from '../../src/report/charts/rates.js';
import { frame } from '../../src/report/charts/theme.js';
import { counted } from '../../src/report/numbers.js';
import { type Block, plain, type Section, type Text, variant } from '../../src/report/page/page.js';
import { curves } from '../../src/report/studies/curves.js';
import type { Scenario } from '../../src/scenario/scenario.js';
import type { Estimate } from '../../src/stats/intervals.js';
import type { Row } from '../../src/stats/rows.js';
import type { Lab } from './lab.js';

export interface Outcome {
  /** Paragraphs. The first is on the index page too. */
  answer: Text[];
  sections: Section[];
  charts: Record<string, TopLevelSpec>;
  /** CSV texts, besides that of the simulated figures. */
  tables?: Record<string, string>;
  /** In the order of their colours. */
  variants: string[];
}

export interface Study {
  folder: string;
  question: string;
  conduct(lab: Lab): Promise<Outcome>;
}

export const MATCH_UPS = ['great-blades', 'young-exalts', 'veterans', 'heavy-armour', 'mortals', 'mob'].map(
  (name) => `match-ups/${name}`,
);

export const THE_MATCH_UPS =
  'The six match-ups are two Exalts with great blades and no Charms, two starting Exalts, two veterans, two Dragon-Blooded in heavy armour, two mortals, and a Solar against a mob of ten extras.';

export const SLOW_CLOT: Text = [
  variant('slow-clot'),
  ' is Rocket Tag with the other reading of the clot roll: once after each level lost, and not on every tick.',
];

/** Words that were written for the figures of the day. If the figures stop bearing them out, the rebuild stops. */
export function provided(...conditions: boolean[]): (words: Text) => Text {
  return (words) => {
    const failed = conditions.indexOf(false);
    if (failed >= 0) throw new Error(`The figures no longer meet condition ${failed + 1} of: ${plain(words)}`);
    return words;
  };
}

export const text = (words: Text): Block => ({ kind: 'text', text: words });
export const charts = (...names: string[]): Block => ({ kind: 'charts', names });

/** A line for each item, and a column for each variant. */
export function tableOf<T>(
  corner: string,
  items: T[],
  label: (item: T) => Text,
  variants: string[],
  cell: (item: T, variant: string) => Text,
): Block {
  return {
    kind: 'table',
    head: [corner, ...variants.map(variant)],
    rows: items.map((item) => [label(item), ...variants.map((name) => cell(item, name))]),
  };
}

export function largest<T>(items: T[], size: (item: T) => number): T {
  return items.reduce((best, item) => (size(item) > size(best) ? item : best));
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export const points = (share: number): string => counted(Math.round(100 * share), 'point');
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** From the ends of the two intervals, so that it holds however they are linked. */
export function ratio<R extends Estimate>(of: R, to: Estimate): R {
  return { ...of, value: of.value / to.value, low: of.low / to.high, high: of.high / to.low };
}

/** The charts colour by a scenario's variants, and ask only for their names. */
const coloured = (names: string[]): Scenario => ({ variants: names.map((name) => ({ name })) }) as Scenario;

export function bars(title: string, note: string, variants: string[], rates: Rate[], axis?: string): TopLevelSpec {
  return { ...frame(title, note, 'Black lines are 95% intervals.'), ...ratesChart(coloured(variants), rates, axis) };
}

export interface Lines {
  title: string;
  note: string;
  /** The label and the values of the horizontal axis. */
  along: [string, number[]];
  series: string[];
  at(series: string, x: number): Row;
  bound?: number;
}

export function lines({ title, note, along: [path, values], series, at, bound }: Lines): TopLevelSpec {
  const rows = series.flatMap((name) =>
    values.map((x) => ({ ...at(name, x), variant: name, side: undefined, params: { [path]: x } })),
  );
  return curves(
    frame(title, note, 'Bands are 95% intervals.'),
    coloured(series),
    { path, values } as never,
    rows,
    bound,
  );
}
