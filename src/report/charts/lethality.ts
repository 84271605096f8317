import { aftermathNote, type CastMember, castOf, finder } from '../cast.js';
import { percent } from '../numbers.js';
import { type Part, sharesChart } from './shares.js';
import { type Chart, frame, provenance } from './theme.js';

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
  const figures = (variant: string, member: CastMember): (number | undefined)[] =>
    ['down', 'death', 'bledOut', 'stillBleeding'].map((metric) => rowAt(variant, member, metric)?.value);

  const shareOf = (variant: string, member: CastMember, fate: string): number => {
    const [down, death, bledOut = 0, bleeding = 0] = figures(variant, member);
    if (down === undefined) return 0;
    const shares =
      death === undefined
        ? [0, 0, 0, 0, down, 1 - down]
        : [death - bledOut, bledOut, bleeding, 1 - (death + bleeding), 0, 0];
    return shares[FATES.findIndex(({ name }) => name === fate)];
  };
  const captionOf = (variant: string, member: CastMember): string => {
    const [down = 0, death] = figures(variant, member);
    return death === undefined ? `${percent(down)} down` : `${percent(death)} dead`;
  };

  const notes = [aftermathNote(scenario.variants) ?? 'Nobody dies on ranks.', castOf(scenario.variants).note];
  return {
    ...frame('Who dies, and of what', ...provenance(scenario, results), ...notes),
    ...sharesChart(scenario, FATES, shareOf, captionOf),
  };
};
