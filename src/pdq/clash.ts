import type { Adept } from '../charms/adept.js';
import type { Company } from '../charms/company.js';
import { Engagement } from '../charms/engagement.js';
import { type Influence, Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import type { Outlook } from '../charms/outlook.js';
import { Phase } from '../charms/phase.js';
import type { Prudence } from '../charms/prudence.js';
import type { Luck } from '../dice/luck.js';
import type { Arena } from '../fight/arena.js';
import { COUNTERATTACK } from '../fight/events.js';
import type { Charm, Effect } from '../game/charm.js';
import type { Rules } from '../game/rules.js';
import type { Blow } from '../health/damage.js';
import type { Bid } from './bid.js';
import type { Contest } from './contest.js';
import { type PdqFighter, Stance } from './fighter.js';
import type { PdqForecaster } from './forecast.js';
import { Hand } from './hand.js';
import { type Deliberation, Judgement } from './judgement.js';
import type { PdqProspects } from './prospects.js';
import { Stunts } from './rewards.js';

export interface ClashParts {
  company: Company;
  forecaster: PdqForecaster;
  prudence: Prudence;
  prospects: PdqProspects;
}

const stanceName = (stance: Stance): string => (stance === Stance.cagey ? 'Playing It Cagey' : 'Flipping Out');

const isShifty = ({ stance, showy }: PdqFighter): boolean => showy === true || stance !== Stance.none;

const rerolls = ({ effect, foe }: Charm): boolean => Boolean(effect.reroll || foe?.reroll);

/** The stances, stunts, Special Moves and Charms that two fighters bring to one attack, step by step. */
export class Clash extends Engagement<PdqFighter> implements Deliberation {
  blow: Blow;
  readonly unexpected = false;
  counters = false;

  private readonly judgement: Judgement;
  private readonly stunts: Stunts;
  private readonly stanceShifts: number;
  private readonly defenseIsRolled: boolean;
  private readonly someoneRerolls: boolean;
  private readonly skill: Luck;
  /** By fighter. */
  private readonly attackHands: Hand[];
  private readonly defenseHands: Hand[];

  constructor(
    readonly contest: Contest,
    arena: Arena<PdqFighter>,
    private readonly parts: ClashParts,
    rules: Rules,
  ) {
    super(arena);
    this.blow = this.striker.blow;
    this.judgement = new Judgement(parts.prudence, parts.prospects);
    this.stunts = new Stunts(rules.pdq, arena.fortune.skill);
    this.stanceShifts = rules.pdq.shifts.stance;
    this.defenseIsRolled = rules.pdq.defense === 'rolled';
    this.someoneRerolls = arena.fighters.some(({ combatant }) => combatant.charms.some(rerolls));
    this.skill = arena.fortune.skill;
    this.attackHands = arena.fighters.map(({ adept, ranks }) => new Hand(adept.charms.on.attack, ranks.mods.attacking));
    this.defenseHands = arena.fighters.map(
      ({ adept, ranks }) => new Hand(adept.charms.on.defense, ranks.mods.againstFailure),
    );
  }

  get number(): number {
    return Math.max(1, this.contest.number);
  }

  get dice(): number {
    return this.contest.attack.modifier;
  }

  get dv(): number {
    return this.contest.defense.modifier;
  }

  get margin(): number {
    return this.contest.margin;
  }

  get left(): number {
    return Math.max(1, this.contest.target.health.left);
  }

  forecast(): Outlook {
    const { attacker, target } = this.contest;
    const rolled = this.phase >= Phase.reroll;
    return this.parts.forecaster.of(attacker, target, this.blow, rolled ? this.margin : this.dice - this.dv, rolled);
  }

  override concerns(attacker: PdqFighter, target: PdqFighter): boolean {
    return super.concerns(attacker, target) || attacker.helpers > 0 || isShifty(attacker) || isShifty(target);
  }

  /** Returns the margin of the contest, which must be open. A perfect defence makes it a miss. */
  resolve(): number {
    const { attack, defense } = this.contest;
    this.open();
    const { striker, defender } = this;
    const draw = attack.fighter.showy === true || defense.fighter.showy === true ? this.skill.draw() : 0;
    if (attack.fighter.showy === true) attack.embellish(draw);
    this.play(Phase.attack, striker, this.attackHands[attack.fighter.index]);
    if (defense.fighter.showy === true) defense.embellish(this.skill.after(draw));
    this.play(Phase.defense, defender, this.defenseHands[defense.fighter.index]);
    if (this.perfect === true) return 0;
    if (this.someoneRerolls === true) this.reroll();
    return this.margin;
  }

  private play(phase: Phase, adept: Adept, { menu, judged }: Hand): void {
    if (!this.invites(phase, adept, menu) || (judged === true && this.judgement.scorns(this, adept))) return;
    this.choose(adept, menu);
  }

  private reroll(): void {
    const { striker, defender, contest } = this;
    this.offer(Phase.reroll, striker, striker.charms.rerolls.attack);
    contest.attack.settle();
    this.offer(Phase.reroll, defender, defender.charms.rerolls.defense);
    contest.defense.settle();
  }

  protected look(): void {
    this.judgement.look();
  }

  close(hit: boolean): void {
    const { arena, contest, striker, defender } = this;
    if (this.perfect === true) {
      defender.turned(striker, hit);
      if (arena.watched) arena.tell(contest.attacker, { kind: 'perfect', ...contest.heading, afterHit: hit });
    }
    this.stunts.reward(striker, contest.attack.stunt);
    this.stunts.reward(defender, contest.defense.stunt);
  }

  useful(adept: Adept, move: Move, steps: number): number {
    const { contest } = this;
    if (move.purpose === Purpose.counterattack)
      return +(contest.number !== COUNTERATTACK && contest.attacker.room > 0 && this.counters === false);
    if (this.perfect === true) return 0;
    if (this.defenseIsRolled === false && move.purpose === Purpose.reroll && adept === this.defender) return 0;
    return this.bidOf(adept).stepsThatFit(move, steps);
  }

  sensible(adept: Adept, move: Move, steps: number): number {
    const { judgement } = this;
    return adept === this.striker ? judgement.toAttack(this, move, steps) : judgement.toDefend(this, move, steps);
  }

  apply(adept: Adept, { own, effect }: Move, steps: number): void {
    if ((own.touches & Touches.roll) !== 0 && this.phase < Phase.hit) this.bidOf(adept).boost(own, steps);
    if (adept === this.striker) {
      if ((own.touches & Touches.damageDealt) !== 0) this.strengthen(effect, steps);
      return;
    }
    if (effect.perfect === true) this.perfect = true;
    if (effect.counterattack === true) this.counters = true;
    this.guardWith(own, steps);
  }

  private bidOf(adept: Adept): Bid {
    return adept === this.striker ? this.contest.attack : this.contest.defense;
  }

  private open(): void {
    const { attacker, target, number } = this.contest;
    this.engage(attacker, target);
    this.blow = this.striker.blow;
    if (this.blow.altered === true) this.blow.copy(attacker.blow);
    this.counters = false;
    // A counterattack is part of the reaction that it was declared in.
    if (number !== COUNTERATTACK) attacker.allowance.act();
    target.allowance.react();
    if (attacker.routine === false || target.routine === false) this.bearTactics();
    this.bearLastings();
  }

  private bearTactics(): void {
    const { attacker, target, attack, defense, number } = this.contest;
    if (attacker.stance !== Stance.none) attack.shift(stanceName(attacker.stance), attacker.stance * this.stanceShifts);
    if (target.stance !== Stance.none) defense.shift(stanceName(target.stance), 0 - target.stance * this.stanceShifts);
    if (number === 1 && attacker.helpers > 0) attack.help(attacker.helpers, attacker.kin);
  }

  protected strikeWith(influence: Influence, steps: number): void {
    const { attack } = this.contest;
    if ((influence.touches & Touches.roll) !== 0) attack.boost(influence, attack.stepsOf(influence, steps));
    if ((influence.touches & Touches.damageDealt) !== 0) this.strengthen(influence.effect, steps);
  }

  private strengthen(effect: Effect, steps: number): void {
    this.blow.strengthen(effect, steps);
    if (effect.damageType !== null && this.phase === Phase.attack) this.contest.deal(this.blow.harm.bashing);
  }

  protected guardWith({ name, touches, effect }: Influence, steps: number): void {
    if ((touches & Touches.damageTaken) !== 0) this.blow.weaken(effect, steps);
    if (effect.dv !== 0 && this.phase <= Phase.defense) this.contest.defense.add(name, effect.dv * steps);
  }
}
