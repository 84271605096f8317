import type { TopLevelSpec } from 'vega-lite';
import type { Scenario } from '../../scenario/scenario.js';
import { type CastMember, castOf } from '../cast.js';
import { percent } from '../numbers.js';
import { INK, variantNames, WIDTH } from './theme.js';

export interface Part {
  name: string;
  colour: string;
  dark?: boolean;
}

/** A part narrower than this has no room for its figure. */
const LABELLED_FROM = 0.08;

/** For each combatant, a bar for each variant that is divided into the parts of a whole. */
export function sharesChart(
  scenario: Scenario,
  parts: Part[],
  shareOf: (variant: string, member: CastMember, part: string) => number,
  captionOf: (variant: string, member: CastMember) => string = () => '',
): Extract<TopLevelSpec, { facet: unknown }> {
  const { cast } = castOf(scenario.variants);
  const values = cast.flatMap((member) =>
    variantNames(scenario).flatMap((variant) => {
      let to = 0;
      return parts.flatMap(({ name, dark }) => {
        // Shares that were subtracted from one another carry rounding dust, which would show as 99.999…%.
        const value = Number(shareOf(variant, member, name).toFixed(14));
        const from = to;
        to += value;
        const marks = {
          from,
          to,
          middle: from + value / 2,
          label: value >= LABELLED_FROM ? percent(value) : '',
          caption: from === 0 ? captionOf(variant, member) : '',
          ink: dark ? 'white' : INK,
        };
        return value > 0
          ? { combatant: member.label, variant, part: name, value, share: percent(value), ...marks }
          : [];
      });
    }),
  );
  const seen = parts.filter(({ name }) => values.some(({ part }) => part === name));
  const scale = { domain: seen.map(({ name }) => name), range: seen.map(({ colour }) => colour) };
  return {
    data: { values },
    facet: { row: { field: 'combatant', type: 'nominal', sort: cast.map(({ label }) => label) } },
    spec: {
      width: WIDTH,
      height: { step: 24 },
      encoding: {
        y: { field: 'variant', type: 'nominal', title: null, scale: { domain: variantNames(scenario) } },
        x: {
          type: 'quantitative',
          title: 'Share of fights',
          scale: { domain: [0, 1] },
          axis: { format: '%', tickCount: 5, grid: false },
        },
        tooltip: [{ field: 'combatant' }, { field: 'variant' }, { field: 'part' }, { field: 'share' }],
      },
      layer: [
        {
          mark: 'bar',
          encoding: {
            x: { field: 'from' },
            x2: { field: 'to' },
            fill: { field: 'part', title: null, scale },
          },
        },
        {
          mark: { type: 'text', fontSize: 11 },
          encoding: { x: { field: 'middle' }, text: { field: 'label' }, color: { field: 'ink', scale: null } },
        },
        {
          mark: { type: 'text', align: 'left', dx: 6, fontSize: 12, color: INK },
          encoding: { x: { datum: 1 }, text: { field: 'caption' } },
        },
      ],
    },
  };
}
