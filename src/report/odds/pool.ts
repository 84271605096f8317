import type { PoolOdds } from '../../study/odds/pool.js';
import { table } from '../table.js';
import { groupedBy, showChance } from './chances.js';

export function showPool({ rows, tensDouble }: PoolOdds): string {
  const tables = groupedBy(rows, (row) => row.targetNumber).map((own) => {
    const pools = groupedBy(own, (row) => row.dice);
    return table([
      [
        `The chance to meet each difficulty at target number ${own[0].targetNumber}. 10s count ${tensDouble ? 'twice' : 'once'}.`,
      ],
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
  return tables.join('\n\n');
}
