import { Outlook } from '../charms/outlook.js';
import { atLeastZero } from '../dice/arithmetic.js';
import { atLeast, followedBy, type Odds } from '../dice/odds.js';
import type { Pools } from '../dice/pools.js';
import type { Rules } from '../game/rules.js';
import { Blow, type Protection } from '../health/damage.js';
import type { ExaltedFighter } from './fighter.js';

/** The odds of the levels that an attack deals, from those of its successes. A miss deals none. */
export function levelOdds(successes: Odds, dv: number, blow: Blow, protection: Protection): Odds {
  return followedBy(successes, (count) => (count > dv ? protection.odds(blow, count - dv) : [1]));
}

/** One kind of blow against one kind of target. */
class Matchup {
  private readonly outlooks: (Outlook | undefined)[] = [];

  constructor(
    readonly pools: Pools,
    readonly blow: Blow,
    private readonly protection: Protection,
  ) {}

  /** @param dv Less any successes that the attacker has bought. */
  outlook(pool: number, dv: number): Outlook {
    const dice = atLeastZero(pool);
    // DVs of either sign take turns, and each pair of a pool and a DV has its own place along the diagonals.
    const turn = (dv << 1) ^ (dv >> 31);
    const at = (((dice + turn) * (dice + turn + 1)) >> 1) + dice;
    return this.outlooks[at] ?? this.learn(dice, dv, at);
  }

  private learn(pool: number, dv: number, at: number): Outlook {
    const successes = this.pools.odds(pool);
    const outlook = new Outlook(atLeast(successes, dv + 1), levelOdds(successes, dv, this.blow, this.protection));
    while (this.outlooks.length < Math.min(at, 1 << 14)) this.outlooks.push(undefined);
    this.outlooks[at] = outlook;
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
  of(attacker: ExaltedFighter, target: ExaltedFighter, pools: Pools, blow: Blow, pool: number, dv: number): Outlook {
    const known = this.matchups[attacker.group][target.group] ?? this.introduce(attacker, target);
    for (let i = 0; i < known.length; i++) {
      if (known[i].pools === pools && known[i].blow.equals(blow)) return known[i].outlook(pool, dv);
    }
    return this.add(known, attacker, target, pools, blow).outlook(pool, dv);
  }

  private introduce(attacker: ExaltedFighter, target: ExaltedFighter): Matchup[] {
    this.matchups[attacker.group][target.group] = [];
    return this.matchups[attacker.group][target.group];
  }

  private add(known: Matchup[], attacker: ExaltedFighter, target: ExaltedFighter, pools: Pools, blow: Blow): Matchup {
    const copy = new Blow(attacker.combatant, this.rules);
    copy.copy(blow);
    known.push(new Matchup(pools, copy, target.protection));
    return known[known.length - 1];
  }
}
