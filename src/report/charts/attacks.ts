import { finder } from '../cast.js';
import { showRow } from '../numbers.js';
import { PALE, sharesChart } from './shares.js';
import { type Chart, frame, provenance } from './theme.js';

/** From the last step of an attack back to the first, so that the wounds share a baseline. */
const ENDS = [
  { metric: 'ends.wound', name: 'wounds', colour: '#b5262e', dark: true },
  { metric: 'ends.noDamage', name: 'no damage', colour: '#aebcc7' },
  { metric: 'ends.hardness', name: 'hardness', colour: '#465866', dark: true },
  { metric: 'ends.perfect', name: 'perfect defence', colour: '#f3dd8c' },
  { metric: 'ends.miss', name: 'misses', colour: PALE },
];

export const attacks: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  return {
    ...frame('Where attacks end', ...provenance(scenario, results), 'Each combatant’s own attacks.'),
    ...sharesChart(
      scenario,
      results.fights,
      ENDS,
      (variant, member) => {
        const rows = ENDS.map(({ metric }) => rowAt(variant, member, metric));
        const whole = { shares: rows.map((row) => row?.value ?? 0), exactly: rows.map((row) => row && showRow(row)) };
        return rows.some(Boolean) ? whole : undefined;
      },
      'Share of attacks',
    ),
  };
};
