import type { TopLevelSpec } from 'vega-lite';
import { RANKS, type Rank } from '../../game/combatant.js';
import { modOf } from '../../pdq/qualities.js';
import type { TaskOdds, TaskRow } from '../../study/odds/task.js';
import { frame } from '../charts/theme.js';
import { signed } from '../numbers.js';
import { table } from '../table.js';
import { BLUES, groupedBy, heatMap, STACKED, showChance } from './chances.js';

const AUTOMATIC = [
  '* A Quality above the difficulty succeeds with no roll.',
  'The figure is for when she must roll anyway.',
];

const titleOf = ({ bonus }: TaskOdds): string =>
  `The chance that a Quality's roll${bonus ? `, at ${signed(bonus)},` : ''} reaches each difficulty`;
const rulesOf = ({ variant, dice }: TaskRow): string => `${variant}, ${dice}d6`;
const showRank = (rank: Rank): string => `${rank} [${signed(modOf(rank))}]`;
const showRoll = ({ chance, automatic }: TaskRow): string => `${showChance(chance)}${automatic ? '*' : ''}`;

export function showTask(odds: TaskOdds): string {
  const ranks = RANKS.filter((rank) => odds.rows.some((row) => row.rank === rank));
  const linesOf = (rank: Rank, heading: string, show: (row: TaskRow) => string): string[][] =>
    groupedBy(
      odds.rows.filter((row) => row.rank === rank),
      (row) => row.variant,
    ).map((line, i) => [i === 0 ? heading : '', rulesOf(line[0]), ...line.map(show)]);
  return table([
    [titleOf(odds)],
    [],
    ['difficulty', '', ...ranks],
    ...linesOf(ranks[0], '', ({ targetNumber }) => `TN ${targetNumber}`),
    [],
    ...ranks.flatMap((rank) => linesOf(rank, showRank(rank), showRoll)),
    [],
    [AUTOMATIC.join(' ')],
  ]);
}

export function taskChart(odds: TaskOdds): TopLevelSpec {
  const panels = groupedBy(odds.rows, (row) => row.variant).map((own) =>
    heatMap({
      heading: rulesOf(own[0]),
      columns: 'Difficulty',
      colours: BLUES,
      cells: own.map((row) => ({
        column: `${row.difficulty}\nTN ${row.targetNumber}`,
        row: showRank(row.rank),
        chance: row.chance,
        label: showRoll(row),
      })),
    }),
  );
  return { ...frame(titleOf(odds), ...AUTOMATIC), concat: panels, ...STACKED };
}
