import { aftermathNote, finder } from '../cast.js';
import { percent, showRow } from '../numbers.js';
import { PALE, type Part, sharesChart } from './shares.js';
import { type Chart, frame, provenance } from './theme.js';

const FATES: Part[] = [
  { name: 'killed outright', colour: '#4a0d16', dark: true },
  { name: 'bled out', colour: '#b5262e', dark: true },
  { name: 'still bleeding', colour: '#f2a488' },
  { name: 'survived', colour: PALE },
  { name: 'down, on ranks', colour: '#5e5aa0', dark: true },
  { name: 'up, on ranks', colour: '#dcd9ee' },
];

export const lethality: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  const aftermath = aftermathNote(scenario.variants);
  return {
    ...frame(
      aftermath ? 'Who dies, and of what' : 'Who goes down',
      ...provenance(scenario, results),
      aftermath ?? 'Nobody dies on ranks.',
    ),
    ...sharesChart(scenario, results.fights, FATES, (variant, member) => {
      const [down, death, bledOut, bleeding] = ['down', 'death', 'bledOut', 'stillBleeding'].map((metric) =>
        rowAt(variant, member, metric),
      );
      if (death && bledOut && bleeding)
        return {
          shares: [death.value - bledOut.value, bledOut.value, bleeding.value, 1 - (death.value + bleeding.value)],
          exactly: [undefined, showRow(bledOut), showRow(bleeding)],
          caption: `${percent(death.value)} dead`,
        };
      return (
        down && {
          shares: [0, 0, 0, 0, down.value, 1 - down.value],
          exactly: [...new Array(4), showRow(down)],
          caption: `${percent(down.value)} down`,
        }
      );
    }),
  };
};
