/** From an attack's margin to its harm: force, on a track the damage roll, and then an armor-like Quality. */
import { certainly, D6, followedBy, type Odds, totalOf } from '../dice/odds.js';
import type { Tactics } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Blow, Protection } from '../health/damage.js';

export function hits(margin: number): boolean {
  return margin >= 1;
}

/** @param power The MOD of the attacker's best power attack. */
export function forceOf(margin: number, power: number): number {
  return margin + power;
}

/** On ranks, a blow brings nothing but what Charms have done to it. */
export function ranksDealt(blow: Blow, force: number): number {
  return Math.max(0, blow.added(force));
}

/** A fixed defence must be reached, where a rolled one must be beaten. */
export function defenseOdds({ dice, defense, targetNumber }: Rules['pdq']): Odds {
  return defense === 'rolled' ? totalOf(dice, D6) : certainly(targetNumber - 1);
}

/** Whether she spends a rank of an armor-like Quality with this MOD. A MOD of 0 stands for having none. */
export function spendsArmorLike(dealt: number, mod: number, at: Tactics['armorLikeAt']): boolean {
  return mod > 0 && at !== 'never' && dealt >= (at === 'mod' ? mod : at);
}

/** The harm that is left once she has spent it. */
export function pastArmorLike(dealt: number, mod: number, { armorLike }: Rules['pdq']): number {
  return armorLike === 'all' ? 0 : Math.max(0, dealt - armorLike * mod);
}

/** An attack that is still to be rolled. */
export interface Strike {
  /** The attacker's MODs and penalties, less the defender's. */
  net: number;
  /** The odds of each margin, where they aren't those that `net` gives. */
  margins?: Odds;
  power: number;
  blow: Blow;
}

/** What protects its target. */
export interface Cover {
  /** Null where harm costs ranks. */
  protection: Protection | null;
  /** The MOD of her best armor-like Quality, or 0. */
  armorLike: number;
  armorLikeAt: Tactics['armorLikeAt'];
}

/** The odds of each margin. Every miss counts as 0. */
export function marginOdds(net: number, rules: Rules['pdq']): Odds {
  const [total, against] = [totalOf(rules.dice, D6), defenseOdds(rules)];
  const odds = new Array<number>(Math.max(1, total.length + net)).fill(0);
  total.forEach((attackChance, attack) => {
    against.forEach((defenseChance, defense) => {
      const margin = attack + net - defense;
      odds[hits(margin) ? margin : 0] += attackChance * defenseChance;
    });
  });
  return odds;
}

/** The odds of what an attack deals, before any armor-like Quality meets it. */
export function dealtOdds({ net, margins, power, blow }: Strike, { protection }: Cover, rules: Rules['pdq']): Odds {
  return followedBy(margins ?? marginOdds(net, rules), (margin) => {
    if (!hits(margin)) return certainly(0);
    const force = forceOf(margin, power);
    return protection === null ? certainly(ranksDealt(blow, force)) : protection.odds(blow, force);
  });
}

/** The odds of each harm, in ranks or levels. A miss does none. */
export function harmOdds(strike: Strike, cover: Cover, rules: Rules['pdq']): Odds {
  const { armorLike, armorLikeAt } = cover;
  return followedBy(dealtOdds(strike, cover, rules), (dealt) =>
    certainly(spendsArmorLike(dealt, armorLike, armorLikeAt) ? pastArmorLike(dealt, armorLike, rules) : dealt),
  );
}
