import { Pools } from '../dice/pools.js';
import type { Arena } from '../fight/arena.js';
import type { Check } from '../fight/events.js';
import type { Adept, Occasion } from './adept.js';
import { Boost, diceWorth } from './boost.js';
import { type Move, Purpose } from './move.js';

/** From this wound level bleeding is worth motes. */
const SERIOUS = 2;
/** Dice beyond two for each success needed, with which a roll seldom fails. */
const SPARE_DICE = 4;

export interface Attempt {
  trigger: 'clot' | 'aid';
  dice: number;
  mostCharmDice: number;
  targetNumber: number;
  difficulty: number;
  patient: Adept;
}

/** A clot roll or a roll of first aid, with whatever Charms she puts into it. Its fields are those of the latest. */
export class SkillRoll implements Occasion, Check {
  dice = 0;
  successes = 0;
  difficulty = 0;
  private readonly boost = new Boost();
  private serious = false;
  private rerolled = false;

  constructor(private readonly arena: Arena) {}

  get check(): Check {
    return { dice: Math.max(0, this.dice), successes: this.successes, difficulty: this.difficulty };
  }

  succeeds(adept: Adept, { trigger, dice, mostCharmDice, targetNumber, difficulty, patient }: Attempt): boolean {
    const { boost, arena } = this;
    const stunt = trigger === 'aid' ? adept.stunt() : 0;
    this.dice = dice + stunt;
    this.difficulty = difficulty;
    this.serious = (patient.fighter.body?.level ?? 0) >= SERIOUS;
    boost.reset(mostCharmDice);
    adept.lastings.at(arena.tick);
    adept.use(adept.charms.on[trigger], this, patient, null, patient.fighter);

    const pools = Pools.at(boost.targetNumber || targetNumber, !adept.fighter.extra);
    const roll = (): number =>
      Math.max(0, pools.roll(this.dice + boost.dice, arena.fortune.skill.draw()) + boost.successes);
    this.successes = roll();
    this.rerolled = false;
    if (this.successes < difficulty) adept.use(adept.charms.rerolls[trigger], this, patient, null, patient.fighter);
    if (this.rerolled) {
      const [first, second] = [this.successes, roll()];
      this.successes = Math.max(first, second);
      arena.tell(adept.fighter, { kind: 'reroll', first, second });
    }
    this.dice += boost.dice;
    if (this.successes >= difficulty) adept.stuntSucceeded(stunt);
    return this.successes >= difficulty;
  }

  useful(_: Adept, move: Move, steps: number): number {
    if (move.purpose === Purpose.reroll) return this.rerolled ? 0 : 1;
    return move.purpose === Purpose.dice ? this.boost.stepsThatFit(move.own, steps) : steps;
  }

  sensible(_: Adept, move: Move, steps: number): number {
    if (!this.serious) return 0;
    const lacking = 2 * (this.difficulty - this.boost.successes) + SPARE_DICE - this.dice - this.boost.dice;
    return move.purpose === Purpose.dice ? Math.min(steps, Math.ceil(lacking / diceWorth(move.effect))) : steps;
  }

  apply(_: Adept, move: Move, steps: number): void {
    this.boost.add(move.own, steps);
    this.rerolled ||= move.effect.reroll;
  }
}
