import { Boost, diceWorth } from '../charms/boost.js';
import { type Influence, Touches } from '../charms/influence.js';
import { atLeastZero, larger } from '../dice/arithmetic.js';
import type { Luck } from '../dice/luck.js';
import { Pools } from '../dice/pools.js';
import type { Effect } from '../game/charm.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';

/** So low that nothing added to it makes it a defence. */
const NO_DEFENSE = -1_000_000;

/** What has been done to one of her two DVs. */
class Shift {
  bonus = 0;
  /** The attack's penalties and those laid on her, less those that she ignores. */
  penalties = 0;
  private onslaught = 0;
  private ignoresAll = false;

  reset({ penalties, onslaught }: Attack): void {
    this.bonus = 0;
    this.penalties = penalties;
    this.onslaught = onslaught;
    this.ignoresAll = false;
  }

  /** The penalties that this would have her ignore. */
  relief({ ignorePenalties, ignoreOnslaught }: Effect): number {
    return ignorePenalties === true ? this.penalties : ignoreOnslaught === true ? this.onslaught : 0;
  }

  add({ effect }: Influence, steps: number): void {
    this.bonus += atLeastZero(effect.dv * steps);
    this.penalties += atLeastZero(0 - effect.dv * steps);
    if (effect.ignoreOnslaught === true) {
      this.penalties -= this.onslaught;
      this.onslaught = 0;
    }
    if (effect.ignorePenalties === true) this.ignoresAll = true;
    if (this.ignoresAll === true) this.penalties = this.onslaught = 0;
  }
}

/** The target's side of an exchange: it keeps the attack's DVs up to date. */
export class Guard {
  readonly boost = new Boost();
  readonly dodge = new Shift();
  readonly parry = new Shift();
  /** She is down, or the attack is unexpected: her DV is 0. */
  helpless = false;
  /** She has staked a counterattack on her Parry. */
  counters = false;
  /** The defences that she hasn't given up for the other. */
  defenses = 0;

  /** Her DVs against this kind of blow, before anything is done to them. */
  private ownDodge = 0;
  private ownParry = 0;
  canParry = false;

  constructor(
    private readonly attack: Attack,
    private readonly luck: Luck,
  ) {}

  open(target: ExaltedFighter, blunt: number, helpless: boolean): void {
    this.ownDodge = target.dodge;
    this.meet(target, blunt);
    this.dodge.reset(this.attack);
    this.parry.reset(this.attack);
    this.helpless = helpless;
    this.counters = false;
    this.defenses = Touches.dodge | Touches.parry;
  }

  meet(target: ExaltedFighter, blunt: number): void {
    this.ownParry = target.parry(blunt);
    this.canParry = target.canParry(blunt);
  }

  /** The Charm dice that she may add are those of the DV that is better before she adds any. */
  limitDice({ figures }: ExaltedFighter): void {
    this.boost.reset(this.attack.parry > this.attack.dodge ? figures.weaponCharmDice : figures.dodgeCharmDice);
  }

  add(influence: Influence, steps: number): void {
    if ((influence.touches & Touches.dodge) !== 0) this.dodge.add(influence, steps);
    if ((influence.touches & Touches.parry) !== 0) this.parry.add(influence, steps);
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
    return atLeastZero(larger(dodge, parry));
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
    this.raise(amount + this.forReroll(target, influence.effect), influence.defenses);
  }

  /** On a DV, a reroll is worth half the Ability. */
  private forReroll({ combatant }: ExaltedFighter, { reroll }: Effect): number {
    if (reroll === false) return 0;
    return combatant.traits[this.attack.parry > this.attack.dodge ? combatant.weapon.ability : 'dodge'] >> 1;
  }

  raise(amount: number, defenses = Touches.dodge | Touches.parry): void {
    if ((defenses & Touches.dodge) !== 0) this.dodge.bonus += amount;
    if ((defenses & Touches.parry) !== 0) this.parry.bonus += amount;
  }

  update(): void {
    const { attack, dodge } = this;
    if (this.helpless === true) {
      attack.dodge = attack.parry = 0;
      return;
    }
    // What is meant for a Parry does nothing for someone who has none.
    const parry = this.canParry === true ? this.parry : dodge;
    attack.dodge = this.counters === true ? NO_DEFENSE : this.ownDodge + dodge.bonus - dodge.penalties;
    attack.parry = this.ownParry + parry.bonus - parry.penalties;
  }
}
