import type { TopLevelSpec } from 'vega-lite';
import type { BleedOdds, BleedRow } from '../../study/odds/bleed.js';
import { frame } from '../charts/theme.js';
import { counted } from '../numbers.js';
import { table } from '../table.js';
import { groupedBy, heatMap, STACKED, showChance } from './chances.js';

const POOL = 'Clot pool: Stamina + Resistance, before any wound penalty';

type When = 'withinAftermath' | 'inTheEnd';

/** Failing hundreds of clot rolls in a row is too unlikely for a number to hold, but it isn't impossible. */
export function showDeath(row: BleedRow, when: When): string {
  const possible = row.ticksToDeath !== null && (when === 'inTheEnd' || row.ticksToDeath <= row.aftermath);
  return showChance(possible ? Math.max(row[when], Number.MIN_VALUE) : row[when]);
}

const titleOf = ({ who }: BleedOdds): string => `The chance to bleed out: ${who}`;

function notesOf({ scenario, onRanks }: BleedOdds): string[] {
  return [
    scenario,
    'The wound ends the fight. She lies still, with no first aid and no Charms.',
    ...(onRanks.length > 0 ? [`Nobody bleeds under ${onRanks.join(', ')}.`] : []),
  ];
}

/** For each variant, the aftermath and then the end. */
function panelsOf({ rows }: BleedOdds): { heading: string; own: BleedRow[]; when: When }[] {
  return groupedBy(rows, (row) => row.variant).flatMap((own) => [
    { heading: `${own[0].variant}: dead within ${counted(own[0].aftermath, 'tick')}`, own, when: 'withinAftermath' },
    { heading: `${own[0].variant}: dead in the end`, own, when: 'inTheEnd' },
  ]);
}

export function showBleed(odds: BleedOdds): string {
  const lines = panelsOf(odds).flatMap(({ heading, own, when }) => {
    const wounds = groupedBy(own, (row) => row.lethal);
    const last = (text: string): string[] => (when === 'inTheEnd' ? [text] : []);
    return [
      [heading],
      ['  wound', 'lethal', ...wounds[0].map(({ pool }) => `pool ${pool}`), ...last('unclotted')],
      ...wounds.map((line) => {
        const [{ state, lethal, ticksToDeath }] = line;
        const lasts = ticksToDeath === null ? 'lives' : counted(ticksToDeath, 'tick');
        return [`  ${state}`, `${lethal}`, ...line.map((row) => showDeath(row, when)), ...last(lasts)];
      }),
      [],
    ];
  });
  const notes = [`${POOL}. Unclotted: how long she lasts if every clot roll fails.`];
  return table([[titleOf(odds)], ...notesOf(odds).map((note) => [note]), [], ...lines, notes]);
}

export function bleedChart(odds: BleedOdds): TopLevelSpec {
  const panels = panelsOf(odds).map(({ heading, own, when }) =>
    heatMap({
      heading,
      columns: POOL,
      colours: ['#fbf5f2', '#f0805f'],
      cells: own.map((row) => ({
        column: `${row.pool}`,
        row: `${row.state} (${row.lethal} lethal)`,
        chance: row[when],
        label: showDeath(row, when),
      })),
    }),
  );
  return { ...frame(titleOf(odds), ...notesOf(odds)), concat: panels, ...STACKED };
}
