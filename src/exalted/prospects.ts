import { Side } from '../charms/forecaster.js';
import { type Influence, Touches } from '../charms/influence.js';
import { Prospects } from '../charms/prospects.js';
import type { Prudence } from '../charms/prudence.js';
import type { Field } from '../fight/field.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster } from './forecast.js';
import { fearedPoolOf } from './price.js';

/** A usual attack is the middle one of a flurry, on a target who has made her own. */
export class ExaltedProspects extends Prospects<ExaltedFighter> {
  constructor(
    field: Field<ExaltedFighter>,
    prudence: Prudence,
    private readonly forecaster: ExaltedForecaster,
  ) {
    super(field, prudence);
  }

  protected harm(
    attacker: ExaltedFighter,
    target: ExaltedFighter,
    influence: Influence,
    steps: number,
    side: Side,
  ): number {
    const { effect, touches } = influence;
    const onslaught = attacker.flurry >> 1;
    let pool = fearedPoolOf(attacker) - (onslaught > 0 ? attacker.flurry + onslaught : 0);
    let penalties = target.flurry + target.body.penalty + onslaught;
    let successes = 0;
    let matchup = this.forecaster.usual(attacker, target);
    if (steps > 0 && side === Side.attacker) {
      pool += effect.dice * steps;
      successes = effect.successes * steps;
      if (effect.targetNumber > 0) matchup = this.forecaster.at(effect.targetNumber, attacker, target, attacker.blow);
      if ((touches & Touches.damageDealt) !== 0) matchup = matchup.after(effect, steps, side);
    }
    let dv = target.dvAgainst(attacker.blunt, penalties);
    if (steps > 0 && side === Side.target) {
      penalties -= Math.min(target.flurry, effect.lessActionPenalty * steps);
      const ignored = effect.ignorePenalties === true ? penalties : effect.ignoreOnslaught === true ? onslaught : 0;
      const change = effect.dv * steps + ignored;
      const dodge = target.dodge + ((touches & Touches.dodge) !== 0 ? change : 0);
      const parries = (touches & Touches.parry) !== 0 && target.canParry(attacker.blunt);
      dv = Math.max(0, Math.max(dodge, target.parry(attacker.blunt) + (parries ? change : 0)) - penalties);
      if ((touches & Touches.damageTaken) !== 0) matchup = matchup.after(effect, steps, side);
    }
    return matchup.outlook(Math.max(0, pool), dv - successes).parts;
  }

  protected interval({ weaponSpeed }: ExaltedFighter): number {
    return weaponSpeed;
  }

  protected attacksPerAction({ flurry }: ExaltedFighter): number {
    return flurry;
  }
}
