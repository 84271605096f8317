import type { TopLevelSpec } from 'vega-lite';
import type { PoolOdds } from '../../study/odds/pool.js';
import { frame } from '../charts/theme.js';
import { counted } from '../numbers.js';
import { table } from '../table.js';
import { BLUES, groupedBy, heatMap, STACKED, showChance } from './chances.js';

function tens({ tensDouble }: PoolOdds): string {
  return `10s count ${tensDouble ? 'twice' : 'once'}. A botch is no success and at least one 1.`;
}

export function showPool(odds: PoolOdds): string {
  const tables = groupedBy(odds.rows, (row) => row.targetNumber).map((own) => {
    const pools = groupedBy(own, (row) => row.dice);
    return table([
      [`The chance of so many successes, at target number ${own[0].targetNumber}`],
      [],
      ['dice', ...pools[0].map(({ difficulty }) => `${difficulty}+`), 'botch', 'mean successes'],
      ...pools.map((pool) => [
        `${pool[0].dice}`,
        ...pool.map(({ chance }) => showChance(chance)),
        showChance(pool[0].botch),
        pool[0].meanSuccesses.toFixed(2),
      ]),
    ]);
  });
  return [...tables, tens(odds)].join('\n\n');
}

export function poolChart(odds: PoolOdds): TopLevelSpec {
  const panels = groupedBy(odds.rows, (row) => row.targetNumber).map((own) =>
    heatMap({
      heading: `Target number ${own[0].targetNumber}`,
      columns: 'Difficulty',
      colours: BLUES,
      cells: groupedBy(own, (row) => row.dice)
        .flatMap((pool) => [...pool, { dice: pool[0].dice, difficulty: 'botch', chance: pool[0].botch }])
        .map(({ dice, difficulty, chance }) => ({
          column: `${difficulty}`,
          row: counted(dice, 'die', 'dice'),
          chance,
          label: showChance(chance),
        })),
    }),
  );
  return {
    ...frame('The chance that a pool meets a difficulty', tens(odds)),
    concat: panels,
    ...STACKED,
  };
}
