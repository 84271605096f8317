import { alterBlow, Side } from '../charms/forecaster.js';
import type { Influence } from '../charms/influence.js';
import type { Move } from '../charms/move.js';
import { PARTS } from '../charms/outlook.js';
import { Prospects, stakeInPaying, stakeOf } from '../charms/prospects.js';
import type { Prudence } from '../charms/prudence.js';
import type { Arena } from '../fight/arena.js';
import type { Effect } from '../game/charm.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import type { PdqFighter } from './fighter.js';
import type { PdqForecaster } from './forecast.js';

/** The harm that a mote must deal or save, when it could have gone on upshifts. */
const PRICE = { now: 0.4, later: 0.55 };

/** A usual attack has no shifts but those of the influence. */
export class PdqProspects extends Prospects<PdqFighter> {
  /** By group, for an influence to be tried on. */
  private readonly blows: Blow[] = [];

  constructor(
    { field }: Arena<PdqFighter>,
    prudence: Prudence,
    private readonly forecaster: PdqForecaster,
    private readonly rules: Rules,
  ) {
    super(field, prudence);
  }

  /** Her health and the upshifts that she forgoes, as a worth. It counts as `dearer` by so many motes. */
  costOf({ adept, health }: PdqFighter, foe: PdqFighter, move: Move, steps: number, dearer = 0): number {
    const motes = adept.canOrderFrom(adept.charms.boosts) ? adept.priceOf(move, steps) + dearer : 0;
    const levels = move.health * steps;
    const price = move.foreseeable === true ? PRICE.now : PRICE.later;
    return PARTS * ((price * motes) / stakeOf(foe.health.left) + levels / stakeInPaying(health.left, levels));
  }

  /** What so many steps of an effect on one side make of an attack with this blow. */
  forecast(
    attacker: PdqFighter,
    target: PdqFighter,
    blow: Blow,
    effect: Effect,
    steps: number,
    side: Side,
    net: number,
    rolled: boolean,
  ): number {
    this.blows[attacker.group] ??= new Blow(attacker.combatant, this.rules);
    const tried = this.blows[attacker.group];
    tried.copy(blow);
    alterBlow(tried, effect, steps, side);
    // Another type of damage may meet another defence.
    const eased = rolled ? 0 : target.defenseAgainst(blow.harm.bashing) - target.defenseAgainst(tried.harm.bashing);
    return this.forecaster.of(attacker, target, tried, net + eased, rolled).parts;
  }

  protected harm(attacker: PdqFighter, target: PdqFighter, { effect }: Influence, steps: number, side: Side): number {
    const edge = side === Side.attacker ? effect.shifts * this.rules.pdq.shifts.size : 0 - effect.dv;
    const net = attacker.netAgainst(target) - attacker.penaltyFor(attacker.flurry, 1) + edge * steps;
    return this.forecast(attacker, target, attacker.blow, effect, steps, side, net, false);
  }

  protected interval(): number {
    return this.rules.pdq.roundTicks;
  }

  protected attacksPerAction({ flurry }: PdqFighter): number {
    return flurry;
  }
}
