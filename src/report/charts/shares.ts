import type { Scenario } from '../../scenario/scenario.js';
import { type CastMember, castOf } from '../cast.js';
import { showShare } from '../evidence.js';
import { percent } from '../numbers.js';
import { playOf } from '../shown.js';
import { ACROSS, ALONG, ladder, shareAxis } from './ladder.js';
import { widthOf } from './lettering.js';
import { FONT_SIZE, headingOf, INK, legendFor, TIP, variantNames } from './theme.js';

export interface Part {
  name: string;
  colour: string;
  dark?: boolean;
}

/** One bar: the share of each part, in their order. */
export interface Whole {
  shares: number[];
  /** For the tooltips of the parts that have a row of their own. */
  exactly?: (string | undefined)[];
  caption?: string;
}

export const PALE = '#e4e7ea';
const LABEL_SIZE = 12;

/** For each combatant, a bar for each variant that is divided into the parts of a whole. */
export function sharesChart(
  scenario: Scenario,
  fights: number,
  parts: Part[],
  wholeOf: (variant: string, member: CastMember) => Whole | undefined,
  axis = `Share of ${playOf(scenario.variants)}s`,
) {
  const { cast } = castOf(scenario.variants);
  const wholes = cast.flatMap((member) =>
    variantNames(scenario).flatMap((label) => {
      const whole = wholeOf(label, member);
      return whole ? { heading: headingOf(member, cast), combatant: member.label, label, ...whole } : [];
    }),
  );
  const margin = Math.max(0, ...wholes.map(({ caption }) => (caption ? widthOf(caption, FONT_SIZE) + 8 : 0)));
  const { rungs, range, size, lettering } = ladder(wholes, margin);

  const values = rungs.flatMap(({ combatant, label: variant, shares, exactly, caption = '', place }) => {
    let to = 0;
    return parts.flatMap(({ name: part, dark }, i) => {
      // Shares that were subtracted from one another carry rounding dust, which would show as 99.999…%.
      const value = Number((shares[i] ?? 0).toFixed(14));
      if (value <= 0) return [];
      const [from, share] = [to, percent(value)];
      to += value;
      return {
        ...{ combatant, variant, part, value, from, to, centre: from + value / 2, ...place },
        label: value * (range[1] - range[0]) > widthOf(share, LABEL_SIZE) + 4 ? share : '',
        caption: from === 0 ? caption : '',
        ink: dark ? 'white' : INK,
        tip: `${combatant}, ${variant}: ${part}, ${exactly?.[i] ?? showShare(value, fights)}`,
      };
    });
  });
  const seen = parts.filter(({ name }) => values.some(({ part }) => part === name));
  const scale = { domain: seen.map(({ name }) => name), range: seen.map(({ colour }) => colour) };
  const x = (field: string) => shareAxis(field, axis, range);
  return {
    data: { values },
    ...size,
    layer: [
      {
        mark: { type: 'bar' as const, orient: 'horizontal' as const },
        encoding: {
          ...{ ...ACROSS, ...TIP, x: x('from'), x2: { field: 'to' } },
          fill: { field: 'part', title: null, scale, legend: legendFor(scale.domain) },
        },
      },
      {
        transform: [{ filter: 'datum.label' }],
        mark: { type: 'text' as const, fontSize: LABEL_SIZE, dy: 1 },
        encoding: { ...ALONG, x: x('centre'), text: { field: 'label' }, color: { field: 'ink', scale: null } },
      },
      {
        transform: [{ filter: 'datum.caption' }],
        mark: { type: 'text' as const, align: 'left' as const, dx: 6, dy: 1 },
        encoding: { ...ALONG, x: { value: range[1] }, text: { field: 'caption' } },
      },
      ...lettering,
    ],
  };
}
