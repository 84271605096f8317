import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import type { Results } from '../../study/results.js';
import { counted } from '../numbers.js';

export type Chart = (scenario: Scenario, results: Results) => TopLevelSpec;

export const WIDTH = 520;
export const INK = '#222222';

/** Okabe and Ito's colours, which stay apart under colour blindness. */
const VARIANT_COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8c8c8c', '#b8a800'];

export function variantNames({ variants }: Scenario): string[] {
  return variants.map(({ name }) => name);
}

/** A variant has the same colour in every chart. */
export function variantColour(scenario: Scenario) {
  return {
    field: 'variant',
    type: 'nominal',
    title: null,
    scale: { domain: variantNames(scenario), range: VARIANT_COLOURS },
  } as const;
}

/** The lines that say which run a chart comes from, for `frame`. */
export function provenance({ name }: Scenario, { fights, seed }: { fights: number; seed: number }): string[] {
  return [name, `${counted(fights, 'fight')} under each rule set, seed ${seed}`];
}

/** What every chart has: its title, the notes under it, and the theme. */
export function frame(title: string, ...notes: (string | undefined)[]) {
  const subtitle = notes.filter((note) => note !== undefined);
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    title: { text: title, subtitle },
    background: 'white',
    padding: 16,
    config: {
      font: 'Helvetica, Arial, sans-serif',
      view: { stroke: null },
      title: {
        anchor: 'start',
        fontSize: 17,
        subtitleFontSize: 12,
        subtitleColor: '#555555',
        subtitlePadding: 6,
        offset: 14,
        limit: 900,
      },
      axis: {
        labelFontSize: 12,
        titleFontSize: 12,
        titleFontWeight: 'normal',
        gridColor: '#e8e8e8',
        domain: false,
        tickColor: '#cccccc',
        labelLimit: 240,
      },
      axisBand: { ticks: false, labelPadding: 8 },
      header: {
        labelFontSize: 13,
        labelFontWeight: 'bold',
        labelOrient: 'top',
        labelAnchor: 'start',
        labelPadding: 4,
        labelLimit: 760,
        title: null,
      },
      legend: { orient: 'right', labelFontSize: 12, labelLimit: 240, symbolType: 'square', offset: 16 },
      facet: { spacing: 12 },
    },
  } satisfies Partial<TopLevelSpec>;
}
