/** One attack as each system resolves it, between the engine's own fighters. */
import { Luck } from '../../dice/luck.js';
import { chanceWhere, type Odds } from '../../dice/odds.js';
import { ExaltedFighter } from '../../exalted/fighter.js';
import { levelOdds } from '../../exalted/forecast.js';
import type { Fighter, Seat } from '../../fight/fighter.js';
import { formationOf } from '../../fight/formation.js';
import type { Combatant } from '../../game/combatant.js';
import { refuse } from '../../game/problem.js';
import { type Rules, usesTrack } from '../../game/rules.js';
import type { Variant } from '../../game/variant.js';
import { Bleeding } from '../../health/bleeding.js';
import { Body } from '../../health/body.js';
import { Track } from '../../health/track.js';
import { PdqFighter } from '../../pdq/fighter.js';
import { dealtOdds, hits, marginOdds, pastArmorLike, spendsArmorLike } from '../../pdq/harm.js';

/** Before the first upkeep, so that the wounds she came with haven't bled. */
const AT_ONCE = -1;

export interface Contest {
  attack: number;
  defense: number;
  hit: number;
  target: Fighter;
  dealt: Odds;
  /** Does so much to the target, and returns the harm that she took. */
  land(dealt: number): number;
}

function seatOf(combatant: Combatant): Seat {
  return { combatant, index: 0, side: 0, group: 0, column: 0, ...formationOf([1]).posts[0] };
}

/** No time passes, so its luck at clotting doesn't matter. */
function bodyOf(combatant: Combatant, rules: Rules): Body {
  const track = new Track(combatant, rules);
  return new Body(track, new Bleeding(combatant, track, rules, 1), new Luck(0, 0));
}

function entering<F extends Fighter>(fighter: F, variant: Variant): F {
  fighter.reset();
  if (fighter.health.down)
    refuse(`Under ${variant.name}, the wounds of "${fighter.combatant.name}" put her down already.`);
  return fighter;
}

function exalted(pair: Combatant[], variant: Variant): Contest {
  const [attacker, target] = pair.map((one) =>
    entering(new ExaltedFighter(seatOf(one), bodyOf(one, variant.rules), variant), variant),
  );
  const attack = attacker.pool - attacker.body.penalty;
  const defense = target.dvAgainst(attacker.blunt, target.body.penalty);
  const successes = attacker.attackPools.odds(attack);
  return {
    target,
    attack: Math.max(0, attack),
    defense,
    hit: chanceWhere(successes, (count) => count > defense),
    dealt: levelOdds(successes, defense, attacker.blow, target.protection),
    land(levels) {
      target.body.takeHit(levels, attacker.blow.harm, AT_ONCE);
      return levels;
    },
  };
}

function pdq(pair: Combatant[], variant: Variant): Contest {
  const { rules } = variant;
  const [attacker, target] = pair.map((one) =>
    entering(new PdqFighter(seatOf(one), usesTrack(rules) ? bodyOf(one, rules) : null, rules), variant),
  );
  const { body, ranks } = target;
  const attack = attacker.ranks.mods.attack - attacker.woundPenalty;
  const defense = target.defenseAgainst(attacker.blow.harm.bashing) - target.woundPenalty;
  const strike = { net: attack - defense, power: attacker.ranks.mods.power, blow: attacker.blow };
  const { armorLikeAt } = target.combatant.tactics;
  const cover = { protection: body && target.protection, armorLike: ranks.mods.armorLike, armorLikeAt };
  return {
    target,
    attack,
    defense,
    hit: chanceWhere(marginOdds(strike.net, rules.pdq), hits),
    dealt: dealtOdds(strike, cover, rules.pdq),
    land(dealt) {
      const spends = spendsArmorLike(dealt, cover.armorLike, armorLikeAt);
      const harm = spends ? pastArmorLike(dealt, cover.armorLike, rules.pdq) : dealt;
      if (body !== null) body.takeHit(harm, attacker.blow.harm, AT_ONCE);
      else {
        if (spends) ranks.spendArmorLike(0);
        ranks.pay(harm);
      }
      return harm;
    },
  };
}

export function contestOf(attacker: Combatant, target: Combatant, variant: Variant): Contest {
  return { exalted, pdq }[variant.rules.system]([attacker, target], variant);
}
