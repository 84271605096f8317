import type { FirstAid } from '../aid/first-aid.js';
import { conditionOf, type Move, Purpose } from '../charms/move.js';
import { stakeOf } from '../charms/prospects.js';
import { BETTER, tempoOf } from '../charms/prudence.js';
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
    super(arena.fighters[0], parts.prudence);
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

  protected pays(target: PdqFighter, move: Move, steps: number): boolean {
    const { actor } = this;
    const { prospects } = this.parts;
    // What she gains or loses at once, by using it in place of her usual attacks.
    let gain = 0;
    if (move.takesAction) {
      const usual = actor.declared * this.harmOf(actor, target, actor.flurryPenalty);
      const instead = move.effect.attacks * steps * this.harmOf(actor, target, 0);
      if (move.purpose === Purpose.attacks && instead <= BETTER * usual) return false;
      gain = move.purpose === Purpose.attacks ? instead - usual : 0 - tempoOf(move) * usual;
    }
    const worth = gain / stakeOf(target.health.left) + prospects.worthOf(actor, target, move, steps, null);
    return worth >= prospects.costOf(actor, target, move, steps);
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
