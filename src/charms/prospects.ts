/** Sensible play: what a Charm is worth beyond the attack at hand. docs/charms.md states these rules. */
import type { Field } from '../fight/field.js';
import type { Fighter } from '../fight/fighter.js';
import { Side } from './forecaster.js';
import type { Influence } from './influence.js';
import type { Member } from './member.js';
import type { Move } from './move.js';
import { PARTS } from './outlook.js';
import type { Prudence } from './prudence.js';

/** Harm counts as a share of what its victim has left, but of no more than this: early wounds slow her. */
const HORIZON = 15;
/** She looks no more ticks ahead. */
const FORESIGHT = 100;
/** She counts on living for so many more actions, since she has no use for motes if she doesn't. */
const LEAST_ACTIONS = 2;
/** The levels that she expects to lose if she goes on bleeding. */
const BLEEDING = 1;

/** What harm to her is a share of. */
export const stakeOf = (left: number): number => (left >= HORIZON ? HORIZON : Math.max(1, left));

/** The same for levels that she pays. Each counts as the last of them does. */
export const stakeInPaying = (left: number, levels: number): number => stakeOf(left + 1 - levels);

/** She pictures the rest of the fight as usual attacks, given and taken. A worth is a share of someone's stake, in `PARTS`. */
export abstract class Prospects<F extends Member> {
  constructor(
    private readonly field: Field<F>,
    private readonly prudence: Prudence,
  ) {}

  /** What one usual attack promises, in `PARTS`, with so many steps of an influence on one side of it. */
  protected abstract harm(attacker: F, target: F, influence: Influence, steps: number, side: Side): number;
  /** The ticks from one of her actions to the next. */
  protected abstract interval(fighter: F): number;
  protected abstract attacksPerAction(fighter: F): number;

  /**
   * All that a Charm is worth beyond the attack at hand.
   * @param side Hers in that attack, if there is one.
   * @param harm What that attack promises to do to her foe.
   * @param perAttack What the Charm is worth besides, in each attack that she makes or meets while it lasts.
   */
  worthOf(her: F, foe: F, move: Move, steps: number, side: Side | null, harm = 0, perAttack = 0): number {
    const curse = this.prudence.deserves(foe, her) ? this.ofCurse(her, foe, move, steps, harm) : 0;
    return this.ofMending(her, move, steps) + this.ofLasting(her, foe, move, steps, side, perAttack) + curse;
  }

  /** Of the healing that it does. */
  private ofMending({ health, body }: F, { effect }: Move, steps: number): number {
    const stanched = effect.stopBleeding === true && body?.bleeding === true ? BLEEDING : 0;
    const levels = Math.min(effect.heal * steps, health.toll) + stanched;
    return (levels * PARTS) / stakeOf(health.left);
  }

  /** Of what it lays on her foe, who is about to take so much `harm`. */
  private ofCurse(her: F, foe: F, { onFoe, lastsOnFoe }: Move, steps: number, harm: number): number {
    if (onFoe === null) return 0;
    const dealt = this.harm(her, foe, onFoe, steps, Side.target);
    const taken = this.harm(foe, her, onFoe, steps, Side.attacker);
    const [hers, foes] = [this.pace(her) * Math.max(1, foe.crowd), this.pace(foe)];
    const ticks = Math.min(lastsOnFoe, this.hopeOf(her, taken * foes), lifeOf(foe, dealt * hers, harm));
    const gain = dealt - this.harm(her, foe, onFoe, 0, Side.target);
    const saving = this.harm(foe, her, onFoe, 0, Side.attacker) - taken;
    return throughTo(foe, gain * hers * ticks) + shareOf(her, saving * foes * ticks);
  }

  /** Of what it lays on her. */
  private ofLasting(her: F, foe: F, { own, lasts }: Move, steps: number, side: Side | null, perAttack: number): number {
    if (lasts === 0) return 0;
    const dealt = this.harm(her, foe, own, steps, Side.attacker);
    const taken = this.harm(foe, her, own, steps, Side.target);
    const [hers, foes] = [this.pace(her), this.pace(foe) * Math.max(1, her.crowd)];
    const odds = this.field.standingOn(her.side) / Math.max(1, this.field.standingAgainst(her));
    const ticks = Math.min(lasts, this.hopeOf(her, taken * foes), lifeOf(foe, dealt * hers * odds));
    // However soon it ends, it covers the action in which she buys it.
    const made = hers * Math.max(ticks, this.interval(her)) - +(side === Side.attacker);
    const met = Math.max(0, foes * ticks - +(side === Side.target));
    const gain = dealt - this.harm(her, foe, own, 0, Side.attacker);
    const saving = this.harm(foe, her, own, 0, Side.target) - taken;
    return throughTo(foe, gain * made) + shareOf(her, saving * met) + perAttack * (made + met);
  }

  private hopeOf(her: F, perTick: number): number {
    return Math.max(LEAST_ACTIONS * this.interval(her), lifeOf(her, perTick));
  }

  /** Her attacks in a tick. */
  private pace(fighter: F): number {
    return this.attacksPerAction(fighter) / this.interval(fighter);
  }
}

const shareOf = ({ health }: Fighter, harm: number): number => harm / stakeOf(health.left);

/** Perfect defences will take half of what she adds to her attacks. */
const throughTo = (foe: Member, harm: number): number => shareOf(foe, foe.adept.hasMotesForPerfect ? harm / 2 : harm);

/** The ticks for which she can take so much harm in each, after so much at once. */
const lifeOf = ({ health }: Fighter, perTick: number, atOnce = 0): number =>
  Math.min(FORESIGHT, Math.max(0, health.left * PARTS - atOnce) / Math.max(1, perTick));
