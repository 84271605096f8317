/** Sensible play under Exalted: when a combatant uses a Charm that has no `if`. docs/charms.md states these rules. */
import type { Move } from '../charms/move.js';
import type { Prudence } from '../charms/prudence.js';
import { Appraisal, type Deliberation } from './appraisal.js';
import { Defense } from './defense.js';
import { Offense } from './offense.js';
import type { Plans } from './plans.js';

export type { Deliberation };

/** She buys a Charm when the harm that it deals or saves is more than its motes are worth. */
export class Judgement {
  private readonly appraisal: Appraisal;
  private readonly offense: Offense;
  private readonly defense: Defense;

  constructor(exchange: Deliberation, prudence: Prudence, plans: Plans) {
    this.appraisal = new Appraisal(exchange, prudence, plans);
    this.offense = new Offense(exchange, prudence, this.appraisal);
    this.defense = new Defense(exchange, prudence, plans, this.appraisal);
  }

  /** A new phase of an attack begins. */
  look(): void {
    this.appraisal.look();
    this.offense.look();
    this.defense.look();
  }

  /** This is a new attack, or somebody has bought something. */
  reconsider(): void {
    this.appraisal.reconsider();
  }

  /** The steps that she buys, where a mastery makes some `free`, but fewer than the `most` that she could use. */
  toAttack(move: Move, free: number, most: number): number {
    return this.offense.steps(move, free, most);
  }

  toDefend(move: Move, free: number, most: number): number {
    return this.defense.steps(move, free, most);
  }
}
