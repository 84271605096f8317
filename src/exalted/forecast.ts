import { Forecaster, type Matchup } from '../charms/forecaster.js';
import { Outlook } from '../charms/outlook.js';
import { atLeast, followedBy, type Odds } from '../dice/odds.js';
import type { Pools } from '../dice/pools.js';
import type { Rules } from '../game/rules.js';
import type { Blow, Protection } from '../health/damage.js';
import type { ExaltedFighter } from './fighter.js';

/** The odds of the levels that an attack deals, from those of its successes. A miss deals none. */
export function levelOdds(successes: Odds, dv: number, blow: Blow, protection: Protection): Odds {
  return followedBy(successes, (count) => (count > dv ? protection.odds(blow, count - dv) : [1]));
}

/** It is asked with a pool, and a DV less any bought successes. With no dice, a DV below 0 is a margin that is known. */
export type ExaltedForecaster = Forecaster<ExaltedFighter, Pools>;

export type ExaltedMatchup = Matchup<ExaltedFighter, Pools>;

export function forecasterFor(fighters: readonly ExaltedFighter[], rules: Rules): ExaltedForecaster {
  return new Forecaster(fighters, rules, (pools, blow, { protection }, pool, dv) => {
    const successes = pools.odds(pool);
    return new Outlook(atLeast(successes, dv + 1), levelOdds(successes, dv, blow, protection));
  });
}
