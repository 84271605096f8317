/** What an attack may come to, worked out exactly from the rules that resolve it. */
import type { Forecast } from '../charms/situation.js';
import { atLeastZero } from '../dice/arithmetic.js';
import { atLeast, followedBy, meanOf, type Odds } from '../dice/odds.js';
import type { Pools } from '../dice/pools.js';
import type { Rules } from '../game/rules.js';
import { Blow, type Protection } from '../health/damage.js';
import type { ExaltedFighter } from './fighter.js';

/** The odds of the levels that an attack deals, from those of its successes. A miss deals none. */
export function levelOdds(successes: Odds, dv: number, blow: Blow, protection: Protection): Odds {
  return followedBy(successes, (count) => (count > dv ? protection.odds(blow, count - dv) : [1]));
}

class Outlook implements Forecast {
  readonly expectedDamage: number;
  /** The chance of so many levels or more. */
  private readonly tail: number[] = [];

  constructor(
    readonly hitChance: number,
    levels: Odds,
  ) {
    this.expectedDamage = meanOf(levels);
    let tail = 0;
    for (let count = levels.length - 1; count >= 0; count--) {
      tail += levels[count];
      this.tail.push(tail);
    }
    this.tail.reverse();
  }

  chanceOf(levels: number): number {
    return levels <= 0 ? 1 : levels < this.tail.length ? this.tail[levels] : 0;
  }
}

/** One kind of blow against one kind of target. */
class Matchup {
  /** By pool, and then by DV. */
  private readonly outlooks: (Outlook | undefined)[][] = [];

  constructor(
    readonly pools: Pools,
    readonly blow: Blow,
    private readonly protection: Protection,
  ) {}

  /** @param dv Less any successes that the attacker has bought. */
  outlook(pool: number, dv: number): Outlook {
    const dice = atLeastZero(pool);
    // DVs of either sign take turns along one list.
    const at = (dv << 1) ^ (dv >> 31);
    const known = dice < this.outlooks.length && at < this.outlooks[dice].length ? this.outlooks[dice][at] : undefined;
    return known ?? this.learn(dice, dv, at);
  }

  private learn(pool: number, dv: number, at: number): Outlook {
    const successes = this.pools.odds(pool);
    const outlook = new Outlook(atLeast(successes, dv + 1), levelOdds(successes, dv, this.blow, this.protection));
    while (this.outlooks.length <= pool) this.outlooks.push([]);
    while (this.outlooks[pool].length <= at) this.outlooks[pool].push(undefined);
    this.outlooks[pool][at] = outlook;
    return outlook;
  }
}

export class Forecaster {
  /** By the attacker's group, and then the target's. */
  private readonly matchups: Matchup[][][];

  constructor(
    fighters: readonly ExaltedFighter[],
    private readonly rules: Rules,
  ) {
    this.matchups = Array.from({ length: fighters[fighters.length - 1].group + 1 }, () => []);
  }

  /** An attack that is still to be rolled. With no dice, a `dv` below 0 is a margin that is known. */
  of(attacker: ExaltedFighter, target: ExaltedFighter, pools: Pools, blow: Blow, pool: number, dv: number): Forecast {
    const byTarget = this.matchups[attacker.group];
    byTarget[target.group] ??= [];
    const known = byTarget[target.group];
    for (let i = 0; i < known.length; i++) {
      if (known[i].pools === pools && known[i].blow.equals(blow)) return known[i].outlook(pool, dv);
    }
    const copy = new Blow(attacker.combatant, this.rules);
    copy.copy(blow);
    known.push(new Matchup(pools, copy, target.protection));
    return known[known.length - 1].outlook(pool, dv);
  }
}
