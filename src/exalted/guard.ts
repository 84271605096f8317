import { Boost, diceWorth } from '../charms/boost.js';
import { type Influence, Touches } from '../charms/influence.js';
import { Pools } from '../dice/pools.js';
import type { Effect } from '../game/charm.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { SharedDraws } from './shared-draws.js';

/** So low that nothing added to it makes it a defence. */
const NO_DEFENSE = -1_000_000;
const BOTH = Touches.dodge | Touches.parry;

/** What Charms and other effects have done to one of her two DVs. */
class Shift {
  /** All that has been added to it, or taken from it. */
  change = 0;
  /** Of that, the penalties that have been laid on her, less the attack's own that she ignores. */
  private morePenalties = 0;
  private ignoresOnslaught = false;
  private ignoresAll = false;

  constructor(private readonly attack: Attack) {}

  reset(): void {
    this.change = this.morePenalties = 0;
    this.ignoresOnslaught = this.ignoresAll = false;
  }

  get penalties(): number {
    return this.attack.penalties + this.morePenalties;
  }

  /** The penalties that this would have her ignore. */
  relief({ ignorePenalties, ignoreOnslaught }: Effect): number {
    if (ignorePenalties === true || this.ignoresAll === true) return this.penalties;
    return ignoreOnslaught === true && this.ignoresOnslaught === false ? this.attack.onslaught : 0;
  }

  add(effect: Effect, steps: number): void {
    this.change += effect.dv * steps;
    if (effect.dv < 0) this.morePenalties -= effect.dv * steps;
    const relief = this.relief(effect);
    this.change += relief;
    this.morePenalties -= relief;
    if (effect.ignoreOnslaught === true) this.ignoresOnslaught = true;
    if (effect.ignorePenalties === true) this.ignoresAll = true;
  }
}

/** The target's side of an exchange: it keeps the attack's DVs up to date. */
export class Guard {
  readonly boost = new Boost();
  readonly dodge: Shift;
  readonly parry: Shift;
  /** She is down, or the attack is unexpected: her DV is 0. */
  helpless = false;
  /** She has staked a counterattack on her Parry. */
  counters = false;
  /** The defences that she hasn't given up for the other. */
  defenses = 0;

  canParry = false;

  /** What has been added to both DVs. That is all that happens to most, and then the shifts need no reset. */
  private raised = 0;
  private shifted = false;
  private blunt = 0;

  constructor(
    private readonly attack: Attack,
    private readonly luck: SharedDraws,
  ) {
    this.dodge = new Shift(attack);
    this.parry = new Shift(attack);
  }

  open(target: ExaltedFighter, blunt: number, helpless: boolean): void {
    this.meet(target, blunt);
    this.helpless = helpless;
    this.raised = 0;
    this.defenses = BOTH;
    if (this.shifted === false) return;
    this.dodge.reset();
    this.parry.reset();
    this.shifted = this.counters = false;
  }

  meet(target: ExaltedFighter, blunt: number): void {
    this.blunt = blunt;
    this.canParry = target.canParry(blunt);
  }

  /** The Charm dice that she may add are those of the DV that is better before she adds any. */
  limitDice({ figures }: ExaltedFighter): void {
    this.boost.reset(this.attack.parry > this.attack.dodge ? figures.weaponCharmDice : figures.dodgeCharmDice);
  }

  add(influence: Influence, steps: number): void {
    this.shifted = true;
    if ((influence.touches & Touches.dodge) !== 0) this.dodge.add(influence.effect, steps);
    if ((influence.touches & Touches.parry) !== 0) this.parry.add(influence.effect, steps);
    if (influence.effect.counterattack === false) return;
    this.counters = true;
    this.defenses = Touches.parry;
  }

  /** The DV that she can expect with so many steps of this. */
  promise(target: ExaltedFighter, { effect, defenses }: Influence, steps: number): number {
    const gain = ((diceWorth(effect) * steps) >> 1) + this.forReroll(target, effect);
    let { dodge, parry } = this.attack;
    if ((defenses & Touches.dodge) !== 0) dodge += gain + this.dodge.relief(effect);
    if ((defenses & Touches.parry) !== 0 && this.canParry === true) parry += gain + this.parry.relief(effect);
    return Math.max(0, dodge, parry);
  }

  /** On a DV, dice are rolled and their successes added. */
  addDice(target: ExaltedFighter, influence: Influence, steps: number): void {
    const { boost } = this;
    const { dice, successes } = boost;
    boost.add(influence, steps);
    let amount = boost.successes - successes;
    if (boost.dice > dice) {
      amount += (boost.targetNumber > 0 ? Pools.at(boost.targetNumber, !target.extra) : target.pools).roll(
        boost.dice - dice,
        this.luck.draw(),
      );
    }
    amount += this.forReroll(target, influence.effect);
    if (influence.defenses === BOTH) this.raise(amount);
    else this.raiseOne(target, influence.defenses === Touches.dodge ? this.dodge : this.parry, amount);
  }

  /** On a DV, a reroll is worth half the Ability. */
  private forReroll({ combatant }: ExaltedFighter, { reroll }: Effect): number {
    if (reroll === false) return 0;
    return combatant.traits[this.attack.parry > this.attack.dodge ? combatant.weapon.ability : 'dodge'] >> 1;
  }

  /** She mustn't be helpless. */
  raise(amount: number): void {
    this.raised += amount;
    this.attack.dodge += amount;
    this.attack.parry += amount;
  }

  private raiseOne(target: ExaltedFighter, shift: Shift, amount: number): void {
    this.shifted = true;
    shift.change += amount;
    this.update(target);
  }

  update(target: ExaltedFighter): void {
    const { attack, dodge } = this;
    if (this.helpless === true) {
      attack.dodge = attack.parry = 0;
      return;
    }
    // What is meant for a Parry does nothing for someone who has none.
    const parry = this.canParry === true ? this.parry : dodge;
    const common = this.raised - attack.penalties;
    attack.dodge = this.counters === true ? NO_DEFENSE : target.dodge + common + dodge.change;
    attack.parry = target.parry(this.blunt) + common + parry.change;
  }
}
