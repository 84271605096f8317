import { Boost } from '../charms/boost.js';
import type { Influence } from '../charms/lasting.js';
import type { Luck } from '../dice/luck.js';
import { Pools } from '../dice/pools.js';
import type { Charm } from '../game/charm.js';
import { isExtra } from '../game/combatant.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';

/** So low that nothing added to it makes it a defence. */
const NO_DEFENSE = -1_000_000;

/** What has been done to one of her two DVs. */
class Shift {
  bonus = 0;
  /** Penalties that an influence laid on her. */
  cursed = 0;
  ignoresOnslaught = false;
  ignoresPenalties = false;

  reset(): void {
    this.bonus = this.cursed = 0;
    this.ignoresOnslaught = this.ignoresPenalties = false;
  }

  add({ effect }: Influence, steps: number): void {
    if (effect.dv < 0) this.cursed -= effect.dv * steps;
    else this.bonus += effect.dv * steps;
    this.ignoresOnslaught ||= effect.ignoreOnslaught;
    this.ignoresPenalties ||= effect.ignorePenalties;
  }

  penalties({ penalties, onslaught }: Attack): number {
    return this.ignoresPenalties === true
      ? 0
      : penalties + this.cursed - (this.ignoresOnslaught === true ? onslaught : 0);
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

  constructor(
    private readonly attack: Attack,
    private readonly luck: Luck,
  ) {}

  open(helpless: boolean): void {
    this.dodge.reset();
    this.parry.reset();
    this.helpless = helpless;
    this.counters = false;
  }

  /** The Charm dice that she may add are those of the DV that is better before she adds any. */
  limitDice({ figures }: ExaltedFighter): void {
    this.boost.reset(this.attack.parry > this.attack.dodge ? figures.weaponCharmDice : figures.dodgeCharmDice);
  }

  add(influence: Influence, steps: number): void {
    if (influence.with !== 'parry') this.dodge.add(influence, steps);
    if (influence.with !== 'dodge') this.parry.add(influence, steps);
    this.counters ||= influence.effect.counterattack;
  }

  /** On a DV, dice are rolled and their successes added, and a reroll is worth half the Ability. */
  addDice(target: ExaltedFighter, influence: Influence, steps: number): void {
    const { boost, attack } = this;
    const { dice, successes } = boost;
    const { traits, weapon } = target.combatant;
    boost.add(influence.effect, steps, influence.uncapped);
    const pools = boost.targetNumber > 0 ? Pools.at(boost.targetNumber, !isExtra(target.combatant)) : target.pools;
    const rolled = boost.dice > dice ? pools.roll(boost.dice - dice, this.luck.draw()) : 0;
    const reroll =
      influence.effect.reroll === true ? (attack.parry > attack.dodge ? traits[weapon.ability] : traits.dodge) >> 1 : 0;
    this.raise(rolled + boost.successes - successes + reroll, influence.with);
  }

  raise(amount: number, which: Charm['with']): void {
    if (which !== 'parry') this.dodge.bonus += amount;
    if (which !== 'dodge') this.parry.bonus += amount;
  }

  update(target: ExaltedFighter, blunt: number): void {
    const { attack, dodge, parry } = this;
    if (this.helpless === true) {
      attack.dodge = attack.parry = 0;
      return;
    }
    attack.dodge = this.counters === true ? NO_DEFENSE : target.dodge + dodge.bonus - dodge.penalties(attack);
    attack.parry =
      target.parry(blunt) +
      (target.canParry(blunt) ? parry.bonus : dodge.bonus) -
      (target.canParry(blunt) ? parry : dodge).penalties(attack);
  }
}
