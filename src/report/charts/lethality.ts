import { castOf, finder } from '../cast.js';
import { type Part, sharesChart } from './shares.js';
import { type Chart, frame } from './theme.js';

const FATES: Part[] = [
  { name: 'killed outright', colour: '#4a0d16', dark: true },
  { name: 'bled out', colour: '#b5262e', dark: true },
  { name: 'still bleeding', colour: '#f2a488' },
  { name: 'survived', colour: '#dde3e8' },
  { name: 'down, on ranks', colour: '#5e5aa0', dark: true },
  { name: 'standing, on ranks', colour: '#dcd9ee' },
];

export const lethality: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  const aftermaths = [...new Set(scenario.variants.map(({ limits }) => limits.aftermath))].join(' or ');
  const note = results.rows.some(({ metric }) => metric === 'death')
    ? `Deaths are counted ${aftermaths} ticks after the fight`
    : 'Nobody dies on ranks';
  return {
    ...frame('Who dies, and of what', scenario, results, note, castOf(scenario.variants).note),
    ...sharesChart(scenario, FATES, (variant, member, fate) => {
      const [down, death, bledOut = 0, bleeding = 0] = ['down', 'death', 'bledOut', 'stillBleeding'].map(
        (metric) => rowAt(variant, member, metric)?.value,
      );
      if (down === undefined) return 0;
      const shares =
        death === undefined
          ? [0, 0, 0, 0, down, 1 - down]
          : [death - bledOut, bledOut, bleeding, 1 - (death + bleeding), 0, 0];
      return shares[FATES.findIndex(({ name }) => name === fate)];
    }),
  };
};
