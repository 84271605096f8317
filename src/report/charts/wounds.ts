import { RANK_STATES, TRACK_STATES } from '../../stats/distributions.js';
import { castOf } from '../cast.js';
import { type Part, sharesChart } from './shares.js';
import { type Chart, frame, provenance } from './theme.js';

const ON_A_TRACK = ['#dde3e8', '#fdeccb', '#fdd49e', '#fbab6b', '#f58050', '#dd4f36', '#b5262e', '#7d1420', '#2b080d'];
const ON_RANKS = ['#dde3e8', '#dcd9ee', '#a7a3d0', '#5e5aa0'];

const STATES: Part[] = [
  ...TRACK_STATES.map((name, i) => ({ name, colour: ON_A_TRACK[i], dark: i > 4 })),
  ...RANK_STATES.map((name, i) => ({ name, colour: ON_RANKS[i], dark: i > 2 })).slice(1),
];

export const wounds: Chart = (scenario, results) => ({
  ...frame('Wounds when the fight ends', ...provenance(scenario, results), castOf(scenario.variants).note),
  ...sharesChart(scenario, STATES, (variant, { side, subject }, state) => {
    const own = results.wounds.filter((row) => row.subject === subject && row.side === side && row.variant === variant);
    const countOf = (rows: typeof own): number => rows.reduce((sum, { count }) => sum + count, 0);
    return own.length > 0 ? countOf(own.filter((row) => row.state === state)) / countOf(own) : 0;
  }),
});
