import { RANK_STATES, TRACK_STATES } from '../../stats/distributions.js';
import { distributions } from '../cast.js';
import { playOf } from '../shown.js';
import { PALE, type Part, sharesChart } from './shares.js';
import { type Chart, frame, provenance } from './theme.js';

const ON_A_TRACK = [PALE, '#fdeccb', '#fdd49e', '#fbab6b', '#f58050', '#d4432c', '#a81f28', '#74121e', '#2b080d'];
const ON_RANKS = [PALE, '#cfcbe8', '#a7a3d0', '#5e5aa0'];

const STATES: Part[] = [
  ...TRACK_STATES.map((name, i) => ({ name, colour: ON_A_TRACK[i], dark: i > 4 })),
  ...RANK_STATES.map((name, i) => ({ name, colour: ON_RANKS[i], dark: i > 2 })).slice(1),
];

export const wounds: Chart = (scenario, results) => {
  const rowsOf = distributions(results.wounds);
  return {
    ...frame(`Wounds when the ${playOf(scenario.variants)} ends`, ...provenance(scenario, results)),
    ...sharesChart(scenario, results.fights, STATES, (variant, member) => {
      const own = rowsOf(variant, member);
      const countOf = (rows: typeof own): number => rows.reduce((sum, { count }) => sum + count, 0);
      const shareOf = ({ name }: Part): number => countOf(own.filter(({ state }) => state === name)) / countOf(own);
      return own.length > 0 ? { shares: STATES.map(shareOf) } : undefined;
    }),
  };
};
