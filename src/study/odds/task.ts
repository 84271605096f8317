/** A PDQ Quality against the target number of each difficulty. */
import { chanceWhere, D6, totalOf } from '../../dice/odds.js';
import { RANKS, type Rank } from '../../game/combatant.js';
import { refuse } from '../../game/problem.js';
import { modOf, outranks } from '../../pdq/qualities.js';
import { MOST } from '../../scenario/limits.js';
import type { Scenario } from '../../scenario/scenario.js';
import { plainScenario } from './cast.js';
import { wholeNumbers } from './numbers.js';

export const TASK_RULES = ['pdq-classic', 'pdq-exalted'];

export interface TaskOptions {
  /** What other Qualities and shifts add to the roll. */
  bonus?: number;
}

export interface TaskRow {
  variant: string;
  dice: number;
  rank: Rank;
  difficulty: Rank;
  targetNumber: number;
  /** That the roll reaches the target number. */
  chance: number;
  /** Her rank is above the difficulty, so the rules let her succeed with no roll. */
  automatic: boolean;
}

export interface TaskOdds {
  bonus: number;
  rows: TaskRow[];
}

export function taskOdds(
  scenario: Scenario = plainScenario({ rules: TASK_RULES }),
  options: TaskOptions = {},
): TaskOdds {
  const [bonus] = wholeNumbers('The bonus', [options.bonus ?? 0], -MOST.figure, MOST.figure);
  const variants = scenario.variants.filter(({ rules }) => rules.system === 'pdq');
  if (variants.length === 0) refuse(`Tasks need a PDQ rule set, such as ${TASK_RULES.join(' or ')}.`);

  const rows = variants.flatMap(({ name, rules: { pdq } }) => {
    const totals = totalOf(pdq.dice, D6);
    const ranks = RANKS.slice(0, RANKS.indexOf(pdq.topRank) + 1);
    return ranks.flatMap((rank) =>
      ranks.map((difficulty) => {
        const targetNumber = pdq.targetNumber + modOf(difficulty);
        const chance = chanceWhere(totals, (total) => total + modOf(rank) + bonus >= targetNumber);
        return {
          variant: name,
          dice: pdq.dice,
          rank,
          difficulty,
          targetNumber,
          chance,
          automatic: outranks(modOf(rank), targetNumber, pdq),
        };
      }),
    );
  });
  return { bonus, rows };
}
