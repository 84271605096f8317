import type { FirstAid } from '../aid/first-aid.js';
import type { Adept } from '../charms/adept.js';
import { conditionOf, type Move, Purpose } from '../charms/move.js';
import { PARTS } from '../charms/outlook.js';
import { BETTER, LONG_FIGHT } from '../charms/prudence.js';
import type { Reader } from '../charms/situation.js';
import { Turn } from '../charms/turn.js';
import type { Arena } from '../fight/arena.js';
import { Status } from '../fight/fighter.js';
import type { Bands } from './bands.js';
import type { ClashParts } from './clash.js';
import { type PdqFighter, Stance } from './fighter.js';

/** Where more attacks cost nothing, `flurry: best` stops here. */
const LONGEST_FLURRY = 10;

/** What a fighter does with her turn, where that may be something other than her usual attacks. */
export class Turns extends Turn<PdqFighter> {
  /** By fighter. */
  private readonly habits: Record<'flipOut' | 'cagey', Reader | null>[];
  /** Those who have Charms to use. */
  private readonly learned: PdqFighter[];

  constructor(
    private readonly arena: Arena<PdqFighter>,
    private readonly parts: ClashParts & { aid: FirstAid | null; bands: Bands | null },
  ) {
    super(arena.fighters[0]);
    this.learned = arena.fighters.filter(({ adept }) => adept.charms.moves.length > 0);
    this.habits = arena.fighters.map(({ combatant: { tactics } }) => ({
      flipOut: conditionOf(tactics.flipOut),
      cagey: conditionOf(tactics.cagey),
    }));
  }

  newRound(): void {
    const { learned } = this;
    for (let i = 0; i < learned.length; i++) learned[i].allowance.newRound();
    this.parts.bands?.form();
  }

  /** Her turn begins. Returns whether she stays in the fight, yields or flees. */
  begin(fighter: PdqFighter): Status {
    fighter.adept.refresh();
    if (fighter.routine === true) return Status.standing;
    fighter.stance = Stance.none;
    return this.parts.company.resolve(fighter);
  }

  /** Whether she spends her turn on another's attack, or on first aid. */
  diverts(fighter: PdqFighter): boolean {
    const { aid } = this.parts;
    if (fighter.leader !== null && (fighter.leader.standing || fighter.hasHelped === true)) {
      this.arena.tell(fighter, { kind: 'help', target: fighter.leader.index });
      return true;
    }
    if (aid === null) return false;
    aid.offer(fighter);
    aid.assign();
    if (aid.busyFor(fighter) === 0) return false;
    this.arena.field.aim(fighter, null);
    return true;
  }

  /** She declares her stance and her attacks on this target, if she has one, or a Charm in their place. */
  plan(actor: PdqFighter, target: PdqFighter | null): void {
    const { company, bands } = this.parts;
    const { adept } = actor;
    const foe = company.targetOf(actor);
    actor.declareFlurry(actor.flurry);
    if (target !== null) {
      const { flipOut, cagey } = this.habits[actor.index];
      if (adept.holds(flipOut, foe)) actor.stance = Stance.flippingOut;
      else if (adept.holds(cagey, foe)) actor.stance = Stance.cagey;
      bands?.gather(actor, target);
      if (actor.combatant.tactics.flurry === 'best') actor.declareFlurry(this.bestFlurry(actor, target));
    }
    this.offerCharms(adept, actor, target, foe);
  }

  sensible(adept: Adept, move: Move, most: number): number {
    const { actor, target } = this;
    const steps = this.parts.prudence.spare(adept, move, most);
    if (move.purpose === Purpose.mending) return actor.health.bloodied ? steps : 0;
    if (target === null || steps === 0) return 0;
    if (!move.takesAction) return steps;
    const usual = actor.declared * this.harmOf(actor, target, actor.flurryPenalty);
    if (move.purpose === Purpose.attacks)
      return move.effect.attacks * steps * this.harmOf(actor, target, 0) > BETTER * usual ? steps : 0;
    const taken = this.harmOf(target, actor, 0);
    return actor.health.left * PARTS >= LONG_FIGHT * taken && target.health.left * PARTS >= LONG_FIGHT * usual
      ? steps
      : 0;
  }

  protected declare(move: Move, steps: number): void {
    this.actor.declareMagicalFlurry(move.effect.attacks * steps);
  }

  private bestFlurry(actor: PdqFighter, target: PdqFighter): number {
    let [best, most] = [1, this.harmOf(actor, target, 0)];
    for (; best < LONGEST_FLURRY; best++) {
      const harm = (best + 1) * this.harmOf(actor, target, actor.penaltyFor(best + 1, 1));
      if (harm <= most) break;
      most = harm;
    }
    return best;
  }

  /** What to expect of one attack, in `PARTS`, leaving aside shifts and Charms. */
  private harmOf(attacker: PdqFighter, target: PdqFighter, penalty: number): number {
    const net = attacker.netAgainst(target) - penalty;
    return this.parts.forecaster.of(attacker, target, attacker.blow, net, false).parts;
  }
}
