import { finder, THE_FIGHT } from '../cast.js';
import { shownSides } from '../shown.js';
import { ratesChart } from './rates.js';
import { type Chart, frame, provenance, variantNames } from './theme.js';

const WORTH_A_BAR = 0.001;

export const outcomes: Chart = (scenario, results) => {
  const rowAt = finder(results.rows);
  const endings = [
    ...shownSides(scenario.variants).map((subject) => ({
      heading: `Won by ${subject}`,
      subject: { scope: 'side' as const, subject },
      metric: 'win',
    })),
    { heading: 'Draw: nobody stands', subject: THE_FIGHT, metric: 'draw' },
    { heading: 'Stalemate', subject: THE_FIGHT, metric: 'stalemate' },
  ];
  const rates = endings.flatMap(({ heading, subject, metric }) => {
    const rows = variantNames(scenario).flatMap((variant) => rowAt(variant, subject, metric) ?? []);
    const isShown = metric === 'win' || rows.some(({ value }) => value >= WORTH_A_BAR);
    return isShown ? rows.map((row) => ({ heading, label: row.variant, row })) : [];
  });
  return {
    ...frame('Who wins', ...provenance(scenario, results), 'Black lines are 95% intervals.'),
    ...ratesChart(scenario, rates),
  };
};
