import { Fighter, type Seat } from '../fight/fighter.js';
import type { Combatant } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Body } from '../health/body.js';
import type { Health } from '../health/health.js';
import type { Adept } from './adept.js';

/** Any tactic that isn't named here is taken for a choice, unless it is `never`. So a new one can't be passed over. */
function isRoutine({ tactics, charms }: Combatant, rules: Rules): boolean {
  const { target, spread, charms: _, reserve, willpower, reward, absorb, armorLikeAt, ...choices } = tactics;
  const { flurry, aid, if: _call, rise, ...habits } = choices;
  return (
    flurry !== 'best' &&
    aid !== 'during' &&
    (rise === 0 || !rules.combat.knockdown) &&
    Object.values(habits).every((habit) => habit === 0) &&
    !charms.some((charm) => charm.trigger.includes('turn') && charm.if !== 0)
  );
}

/** A fighter who may be in a `Company`. Both systems build on this. */
export class Member extends Fighter {
  /** Her company gives her one. A plain fight has no company, and never asks. */
  adept = null as unknown as Adept;
  /** She has no choice to make when her action is due: she stays in the fight, and makes her usual attacks. */
  readonly routine: boolean;

  constructor(seat: Seat, health: Health, body: Body | null, rules: Rules) {
    super(seat, health, body, rules);
    this.routine = isRoutine(seat.combatant, rules);
  }
}
