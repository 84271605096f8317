import type { Fighter } from '../fight/fighter.js';
import type { Adept, Occasion } from './adept.js';
import { type Move, Purpose } from './move.js';
import type { Prudence } from './prudence.js';

/** Her action or turn, as an occasion for Charms. It holds only one that takes it, or that gives attacks. */
export abstract class Turn<F extends Fighter> implements Occasion {
  private target: F | null = null;
  private taken = false;

  constructor(
    protected actor: F,
    private readonly prudence: Prudence,
  ) {}

  /** Whether so many steps of this Charm are worth their cost, and the attacks on her target that they replace. */
  protected abstract pays(target: F, move: Move, steps: number): boolean;
  /** She declares this Charm in place of her usual attacks. */
  protected abstract declare(move: Move, steps: number): void;

  useful(_: Adept, move: Move, steps: number): number {
    if (move.purpose === Purpose.attacks && this.target === null) return 0;
    return this.taken && move.takesAction ? 0 : steps;
  }

  sensible(adept: Adept, move: Move, most: number): number {
    const steps = this.prudence.spare(adept, move, most);
    const mends = move.purpose === Purpose.mending;
    if (steps === 0 || (mends && !this.actor.health.bloodied)) return 0;
    if (this.target === null) return mends ? steps : 0;
    return this.pays(this.target, move, steps) ? steps : 0;
  }

  apply(_: Adept, move: Move, steps: number): void {
    if (!move.takesAction) return;
    this.taken = true;
    this.declare(move, steps);
  }

  protected offerCharms(adept: Adept, actor: F, target: F | null, foe: Adept | null): void {
    if (!adept.canOrderFrom(adept.charms.on.turn)) return;
    this.actor = actor;
    this.target = target;
    this.taken = false;
    adept.use(adept.charms.on.turn, this, foe, null, actor);
  }
}
