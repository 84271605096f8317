import type { Adept, Occasion } from '../charms/adept.js';
import { Boost } from '../charms/boost.js';
import type { Company } from '../charms/company.js';
import { type Influence, isOn } from '../charms/lasting.js';
import { type Move, Purpose } from '../charms/move.js';
import type { AttackFacts, Forecast } from '../charms/situation.js';
import { Pools } from '../dice/pools.js';
import type { Arena } from '../fight/arena.js';
import { GroupStat } from '../fight/score.js';
import { isExtra } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import { type Attack, Notes } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { Forecaster } from './forecast.js';
import { Guard } from './guard.js';
import { type Deliberation, type Judgement, Phase } from './judgement.js';

/** The Charms, stunts and lasting effects that two fighters bring to one attack, step by step. */
export class Exchange implements Occasion, AttackFacts, Deliberation {
  attacker: ExaltedFighter;
  target: ExaltedFighter;
  phase = Phase.attack;
  blow: Blow;
  margin = 0;
  unexpected = false;
  perfect = false;
  notes: Notes | undefined;
  readonly guard: Guard;

  private readonly boost = new Boost();
  /** Each fighter's blow, for Charms to change. */
  private readonly blows: Blow[];
  private striker: Adept;
  private defender: Adept;
  private attackStunt = 0;
  private defenseStunt = 0;
  private rerolls = false;
  private known: Forecast | null = null;

  constructor(
    readonly attack: Attack,
    private readonly arena: Arena<ExaltedFighter>,
    private readonly company: Company,
    private readonly forecaster: Forecaster,
    private readonly judgement: Judgement,
    rules: Rules,
  ) {
    this.guard = new Guard(attack, arena.fortune.skill);
    this.blows = arena.fighters.map(({ combatant }) => new Blow(combatant, rules));
    this.blow = this.blows[0];
    this.attacker = this.target = arena.fighters[0];
    this.striker = this.defender = company.adepts[0];
  }

  get number(): number {
    return Math.max(1, this.attack.number);
  }

  get dice(): number {
    return this.attack.pool + this.boost.dice;
  }

  get bonus(): number {
    return this.boost.successes;
  }

  get dv(): number {
    return this.attack.dv;
  }

  get left(): number {
    const { body, standing } = this.target;
    return Math.max(1, (standing ? body.left : body.track.deadAt - body.lethal) - this.attack.dealt);
  }

  forecast(): Forecast {
    const { attacker, target, blow, forecaster } = this;
    this.known ??=
      this.phase < Phase.hit
        ? forecaster.of(attacker, target, this.pools, blow, this.dice, this.dv - this.bonus)
        : forecaster.of(attacker, target, attacker.attackPools, blow, 0, -this.margin);
    return this.known;
  }

  /** Everything that comes before the roll. The attacker declares first. */
  declare(attacker: ExaltedFighter, target: ExaltedFighter, unexpected: boolean): void {
    this.open(attacker, target, unexpected);
    const { striker, defender, guard } = this;
    if (guard.helpless === true) this.settle(unexpected ? 'unexpected' : 'down');
    this.bear(striker);
    this.bear(defender);

    this.attackStunt = striker.stunt();
    if (this.attackStunt > 0) {
      this.boost.dice += this.attackStunt;
      this.settle('stunt');
    }
    this.offer(Phase.attack, striker, striker.on.attack);

    if (this.unexpected === true) this.offer(Phase.defense, defender, defender.alerts);
    if (guard.helpless === true) return;
    this.defenseStunt = defender.stunt();
    if (this.defenseStunt > 0) {
      guard.raise(this.defenseStunt, 'either');
      this.settle('stunt');
    }
    guard.limitDice(target);
    this.offer(Phase.defense, defender, defender.on.defense);
  }

  /** Her successes, after any reroll. */
  roll(draw: number): number {
    const { striker, arena } = this;
    const first = this.successesOn(draw);
    this.margin = first - this.dv;
    this.offer(Phase.reroll, striker, striker.rerolls.attack);
    if (this.rerolls === false) return first;
    const second = this.successesOn(arena.fortune.skill.draw());
    if (arena.watched) arena.tell(this.attacker, { kind: 'reroll', first, second });
    this.margin = Math.max(first, second) - this.dv;
    return Math.max(first, second);
  }

  /** The Charms that answer a hit. */
  hit(): void {
    const { striker, defender } = this;
    this.offer(Phase.hit, striker, striker.on.hit);
    if (this.target.standing) this.offer(Phase.struck, defender, defender.on.struck);
  }

  /** The attack is over: a stunt has paid off, and perhaps a perfect defence. */
  close(hit: boolean): void {
    const { arena, attacker, target } = this;
    if (hit) this.striker.stuntSucceeded(this.attackStunt);
    else this.defender.stuntSucceeded(this.defenseStunt);
    if (this.perfect === false) return;
    // Left alone, it would be counted as a miss, or as a hit that did no damage.
    arena.score.add(attacker.column + (hit ? GroupStat.endsInNoDamage : GroupStat.endsInMiss), -1);
    arena.score.add(attacker.column + GroupStat.endsInPerfect, 1);
    arena.score.add(target.column + GroupStat.perfects, 1);
    if (arena.watched)
      arena.tell(attacker, { kind: 'perfect', ...this.attack.heading(attacker, target), afterHit: hit });
  }

  /** Whether she could use this Charm against this attack, as far as parrying goes. */
  suits(move: Move): boolean {
    return (move.with !== 'parry' && move.effect.counterattack === false) || this.target.canParry(this.blunt);
  }

  useful(adept: Adept, move: Move, steps: number): number {
    const { phase, attack, guard } = this;
    if (adept === this.defender && move.lasts === 0 && !this.suits(move)) return 0;
    if (this.perfect === true && move.purpose !== Purpose.counterattack) return 0;
    switch (move.purpose) {
      case Purpose.dice:
        return move.uncapped === true
          ? steps
          : Math.min(steps, (phase === Phase.defense ? guard.boost : this.boost).stepsThatFit(move.effect));
      case Purpose.reroll:
        return this.rerolls === true ? 0 : 1;
      case Purpose.alert:
        return +(this.unexpected === true);
      case Purpose.counterattack:
        return +(attack.number > 0 && this.attacker.room > 0 && guard.counters === false);
      case Purpose.ignorePenalties:
        return +((move.with === 'dodge' ? guard.dodge : guard.parry).penalties(attack) > 0);
      default:
        return steps;
    }
  }

  sensible(adept: Adept, move: Move, steps: number): number {
    return this.judgement.inExchange(this, adept, move, steps);
  }

  apply(adept: Adept, move: Move, steps: number): void {
    if (adept === this.defender) {
      this.perfect ||= move.effect.perfect;
      if (this.phase === Phase.defense && move.lasts === 0) this.guard.addDice(this.target, move, steps);
    } else this.rerolls ||= move.effect.reroll;
    this.influence(adept, move, steps);
  }

  private get blunt(): number {
    return this.blow.bashing === true ? this.attacker.room : 0;
  }

  private get pools(): Pools {
    const { attacker, boost } = this;
    return boost.targetNumber > 0 ? Pools.at(boost.targetNumber, !isExtra(attacker.combatant)) : attacker.attackPools;
  }

  private successesOn(draw: number): number {
    return Math.max(0, this.pools.roll(this.dice, draw) + this.bonus);
  }

  private open(attacker: ExaltedFighter, target: ExaltedFighter, unexpected: boolean): void {
    const { adepts } = this.company;
    this.attacker = attacker;
    this.target = target;
    this.striker = adepts[attacker.index];
    this.defender = adepts[target.index];
    this.blow = this.blows[attacker.index];
    this.blow.copy(attacker.blow);
    this.boost.reset(attacker.figures.weaponCharmDice);
    this.guard.open(unexpected || !target.standing);
    this.phase = Phase.attack;
    this.margin = this.defenseStunt = 0;
    this.unexpected = unexpected;
    this.perfect = this.rerolls = false;
    this.notes = this.arena.watched ? new Notes(this.attack) : undefined;
    this.arena.score.add(target.column + GroupStat.attacksFaced, 1);
  }

  private bear(adept: Adept): void {
    const { all, count } = adept.lastings;
    for (let i = 0; i < count; i++)
      if (isOn(all[i], this.arena.tick)) this.influence(adept, all[i].influence, all[i].steps);
  }

  /** Each party's influences count only for her own part in the attack. */
  private influence(adept: Adept, influence: Influence, steps: number): void {
    const { blow, guard } = this;
    const { effect } = influence;
    if (adept === this.striker) {
      if (this.phase < Phase.hit) this.boost.add(effect, steps, influence.uncapped);
      blow.base += effect.damage * steps;
      blow.marginCounts += effect.extraMargin * steps;
      blow.moreDice += effect.damageDice * steps;
      if (effect.damageType !== null) blow.deal(effect.damageType);
    } else {
      blow.base -= effect.lessDamage * steps;
      blow.moreDice -= effect.lessDice * steps;
      blow.moreSoak += effect.soak * steps;
      blow.moreHardness += effect.hardness * steps;
      guard.add(influence, steps);
      if (effect.alert === true && this.target.standing) guard.helpless = this.unexpected = false;
    }
    this.settle(influence.name);
  }

  /** Brings the figures up to date after a change. Once the dice are rolled, the DV stands. */
  private settle(cause: string): void {
    this.known = null;
    if (this.phase >= Phase.reroll) return;
    this.guard.update(this.target, this.blunt);
    this.notes?.note(cause, this.boost.dice, this.bonus);
  }

  private offer(phase: Phase, adept: Adept, moves: Move[]): void {
    if (moves.length === 0) return;
    this.phase = phase;
    this.known = null;
    adept.use(moves, this, adept === this.striker ? this.defender : this.striker, this);
  }
}
