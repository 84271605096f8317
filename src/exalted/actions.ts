import type { FirstAid } from '../aid/first-aid.js';
import type { Company } from '../charms/company.js';
import { Influence } from '../charms/influence.js';
import { conditionOf, type Move } from '../charms/move.js';
import type { Prudence } from '../charms/prudence.js';
import type { Reader } from '../charms/situation.js';
import { Turn } from '../charms/turn.js';
import type { Arena } from '../fight/arena.js';
import { Status } from '../fight/fighter.js';
import { NEVER } from '../health/bleeding.js';
import type { ExaltedFighter } from './fighter.js';
import type { Plans } from './plans.js';
import { PRONE } from './shock.js';

const AIM = { speed: 3, dvPenalty: 1 };
const AIMED = new Influence('aim', { dice: 3 });
const COORDINATING_SPEED = 5;
const COORDINATED = new Influence('coordinated', { dv: -1 });
const RISING_SPEED = 5;
const CHARM_DV_PENALTY = 1;

/** One fighter's tactics, compiled. */
type Habits = Record<'aim' | 'coordinate' | 'rise' | 'finish', Reader | null>;

/** What a fighter does with an action, where that may be something other than her usual attacks. */
export class Actions extends Turn<ExaltedFighter> {
  private readonly habits: Habits[];
  /** By fighter: she has a choice to make or something to refresh, or a Charm may be laid on her. */
  private readonly subtle: boolean[];
  /** Those whom it `minds`, in acting order. The fallen drop out. */
  private readonly minded: ExaltedFighter[];
  private mindedCount = 0;
  private readonly choosers: ExaltedFighter[];

  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly company: Company,
    private readonly aid: FirstAid | null,
    prudence: Prudence,
    private readonly plans: Plans,
  ) {
    super(arena.fighters[0], prudence);
    const curses = arena.fighters.some(({ combatant }) => combatant.charms.some(({ foe }) => foe !== null));
    this.subtle = arena.fighters.map(
      ({ routine, adept, combatant }) =>
        !routine || curses || adept.charms.moves.length > 0 || combatant.stunts.some(Boolean),
    );
    this.minded = [...arena.fighters];
    this.choosers = [...arena.fighters];
    this.habits = arena.fighters.map(({ combatant: { tactics } }) => ({
      aim: conditionOf(tactics.aim),
      coordinate: conditionOf(tactics.coordinate),
      rise: conditionOf(tactics.rise),
      finish: conditionOf(tactics.finish),
    }));
  }

  /** Join Battle is over. */
  begin(order: readonly ExaltedFighter[]): void {
    this.mindedCount = 0;
    for (let i = 0; i < order.length; i++) if (this.minds(order[i])) this.minded[this.mindedCount++] = order[i];
  }

  /** Whether her action may be more than the plain fight makes of it. */
  minds(actor: ExaltedFighter): boolean {
    return this.subtle[actor.index] === true || actor.unexpected === true;
  }

  /** Before anyone acts on this tick, those who are due regain motes, and decide whether to leave or to give aid. */
  refresh(): void {
    const { company, aid, minded, mindedCount, choosers } = this;
    const { tick } = this.arena;
    let standing = 0;
    let choosing = 0;
    for (let i = 0; i < mindedCount; i++) {
      const actor = minded[i];
      if (!actor.standing) continue;
      if (standing++ < i) minded[standing - 1] = actor;
      if (actor.nextAction !== tick) continue;
      actor.counterattacks = 0;
      actor.adept.refresh();
      if (actor.routine === false) choosers[choosing++] = actor;
    }
    this.mindedCount = standing;
    if (choosing === 0) return;
    for (let i = 0; i < choosing; i++) {
      const actor = choosers[i];
      actor.intent = company.resolve(actor);
      if (actor.intent === Status.standing) aid?.offer(actor);
    }
    aid?.assign();
  }

  /** Declares an action that needs no enemy, if she takes one. */
  diverts(actor: ExaltedFighter): boolean {
    const { arena, company } = this;
    const busyFor = actor.intent === Status.standing ? (this.aid?.busyFor(actor) ?? 0) : 1;
    if (busyFor > 0) {
      if (actor.intent === Status.standing) arena.field.aim(actor, null);
      actor.declareOther(busyFor, 0);
      return true;
    }
    const { adept } = actor;
    if (adept.lastings.inForce === 0) return false;
    if (
      !adept.lastings.liesOn(PRONE, arena.tick) ||
      !adept.holds(this.habits[actor.index].rise, company.targetOf(actor))
    )
      return false;
    adept.lastings.lift(PRONE);
    actor.declareOther(RISING_SPEED, 0);
    arena.tell(actor, { kind: 'rise' });
    return true;
  }

  /** Whether she would strike this fallen enemy. */
  finishes(actor: ExaltedFighter, fallen: ExaltedFighter | null): fallen is ExaltedFighter {
    const { finish } = this.habits[actor.index];
    if (finish === null || fallen?.status !== Status.down) return false;
    fallen.body.catchUp(this.arena.tick);
    return !fallen.body.dead && actor.adept.holds(finish, fallen.adept);
  }

  /** She has declared her usual attacks on this target, or that she waits. This may change that. */
  reconsider(actor: ExaltedFighter, target: ExaltedFighter | null): void {
    const { arena, company } = this;
    const { adept } = actor;
    const foe = company.targetOf(actor);
    if (target !== null) {
      const { coordinate, aim } = this.habits[actor.index];
      if (adept.holds(coordinate, foe) && this.coordinate(actor, target)) return;
      if (!actor.aimed && adept.holds(aim, foe)) {
        adept.lastings.lay(AIMED, 1, arena.tick + 1, NEVER);
        actor.aimed = true;
        actor.declareOther(AIM.speed, AIM.dvPenalty);
        arena.tell(actor, { kind: 'aim' });
        return;
      }
      if (actor.combatant.tactics.flurry === 'best') actor.declareFlurry(this.plans.bestFlurry(actor, target));
    }
    this.offerCharms(adept, actor, target, foe);
  }

  /** A counterattack on the tick that she takes aim comes too soon to gain by it, and so doesn't spend it. */
  loseAim(actor: ExaltedFighter): void {
    if (!actor.adept.lastings.liesOn(AIMED, this.arena.tick)) return;
    actor.aimed = false;
    actor.adept.lastings.lift(AIMED);
  }

  protected pays(target: ExaltedFighter, move: Move, steps: number): boolean {
    return this.plans.paysOnTurn(this.actor, target, move, steps);
  }

  protected declare(move: Move, steps: number): void {
    if (move.effect.attacks > 0) this.actor.declareMagicalFlurry(move.effect.attacks * steps);
    else this.actor.declareOther(move.charm.speed, CHARM_DV_PENALTY);
  }

  /** Those of her side who have no other target join her on this one. Alone, she has nobody to lead. */
  private coordinate(leader: ExaltedFighter, target: ExaltedFighter): boolean {
    const { arena } = this;
    const { field } = arena;
    let group = 0;
    for (const ally of arena.fighters) {
      if (ally.side !== leader.side || !ally.standing) continue;
      if (!ally.target?.standing && field.hasRoom(target, ally) && !this.aid?.busyFor(ally)) field.aim(ally, target);
      if (ally.target === target) group++;
    }
    if (group < 2) return false;

    const { charisma, war } = leader.combatant.traits;
    const dice = Math.max(0, charisma + war - leader.body.penalty);
    const difficulty = group >> 1;
    const successes = leader.pools.roll(dice, arena.fortune.skill.draw());
    const drop = successes >= difficulty ? Math.min(successes, group) : 0;
    // It lasts through her next action, so that she can share in it.
    if (drop > 0) target.adept.lastings.lay(COORDINATED, drop, arena.tick + 1, arena.tick + COORDINATING_SPEED + 1);
    leader.declareOther(COORDINATING_SPEED, 0);
    if (arena.watched)
      arena.tell(leader, { kind: 'coordinate', target: target.index, group, drop, dice, successes, difficulty });
    return true;
  }
}
