import { Forecaster, type Matchup } from '../charms/forecaster.js';
import { Outlook } from '../charms/outlook.js';
import { atLeast, followedBy, type Odds } from '../dice/odds.js';
import { Pools } from '../dice/pools.js';
import type { Rules } from '../game/rules.js';
import type { Blow, Protection } from '../health/damage.js';
import type { ExaltedFighter } from './fighter.js';

/** The odds of the levels that an attack deals, from those of its successes. A miss deals none. */
export function levelOdds(successes: Odds, dv: number, blow: Blow, protection: Protection): Odds {
  return followedBy(successes, (count) => (count > dv ? protection.odds(blow, count - dv) : [1]));
}

/** Its match-ups are asked with a pool, and a DV less any bought successes. With no dice, a DV below 0 is a margin that is known. */
export class ExaltedForecaster extends Forecaster<ExaltedFighter, Pools> {
  constructor(fighters: readonly ExaltedFighter[], rules: Rules) {
    super(fighters, rules, (pools, blow, { protection }, pool, dv) => {
      const successes = pools.odds(pool);
      return new Outlook(atLeast(successes, dv + 1), levelOdds(successes, dv, blow, protection));
    });
  }

  /** The match-up before any Charm. */
  usual(attacker: ExaltedFighter, target: ExaltedFighter): ExaltedMatchup {
    const known = attacker.matchups.at(target.group);
    return (
      known ?? attacker.matchups.keep(target.group, this.between(attacker, target, attacker.attackPools, attacker.blow))
    );
  }

  /** The match-up when a Charm sets her target number. */
  at(targetNumber: number, attacker: ExaltedFighter, target: ExaltedFighter, blow: Blow): ExaltedMatchup {
    return this.between(attacker, target, Pools.at(targetNumber, !attacker.extra), blow);
  }
}

export type ExaltedMatchup = Matchup<ExaltedFighter, Pools>;
