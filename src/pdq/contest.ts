import type { Arena } from '../fight/arena.js';
import { type AttackHeading, type Happening, headingOf } from '../fight/events.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { Bid } from './bid.js';
import type { PdqFighter } from './fighter.js';

/** The two rolls of the attack at hand, for Charms to change and for an observer to be told. */
export class Contest {
  readonly attack: Bid;
  readonly defense: Bid;
  /** Its place in her turn, from 1, or `COUNTERATTACK`. */
  number = 0;

  constructor(
    arena: Arena<PdqFighter>,
    private readonly rules: PdqRules,
  ) {
    this.attack = new Bid(arena.fighters[0], arena, rules);
    this.defense = new Bid(arena.fighters[0], arena, rules);
  }

  get attacker(): PdqFighter {
    return this.attack.fighter;
  }

  get target(): PdqFighter {
    return this.defense.fighter;
  }

  open(attacker: PdqFighter, target: PdqFighter, number: number, attackDice: number, defenseDice: number): void {
    const { attack, defense } = this;
    const { mods } = attacker.ranks;
    this.number = number;
    attack.open(attacker, mods.attacking, mods.attack, attackDice);
    attack.add('multi-attack', 0 - attacker.penaltyOn(number));
    const failure = attacker.blow.harm.bashing;
    defense.open(target, target.defending(failure), target.defenseAgainst(failure), defenseDice);
  }

  /** @param failure 1 if the attack now deals Failure Ranks. */
  deal(failure: number): void {
    this.defense.restOn(this.target.defending(failure), this.target.defenseAgainst(failure));
  }

  get margin(): number {
    return this.attack.total - this.defense.total;
  }

  get heading(): AttackHeading {
    return headingOf(this.target, this.number, this.attacker.declared);
  }

  describe(): Happening {
    const { attack, defense, margin } = this;
    const fixed = this.rules.defense === 'rolled' ? undefined : `to beat for TN ${this.rules.targetNumber}`;
    return {
      kind: 'attack',
      ...this.heading,
      against: 'total',
      attack: attack.terms(),
      result: attack.total,
      defense: defense.terms(fixed),
      margin,
    };
  }
}
