import { D6, totalOf } from '../dice/odds.js';
import type { Roll } from '../dice/roll.js';
import type { Fortune } from '../fight/arena.js';
import { COUNTERATTACK, type Term, WAITS } from '../fight/events.js';
import { Fight } from '../fight/fight.js';
import { Status } from '../fight/fighter.js';
import type { Score } from '../fight/score.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { usesTrack } from '../game/rules.js';
import { groupsOf, type Variant } from '../game/variant.js';
import type { Blow, Harm } from '../health/damage.js';
import type { Clash } from './clash.js';
import { Contest } from './contest.js';
import { PdqFighter } from './fighter.js';
import { defenseOdds, forceOf, hits, pastArmorLike, ranksDealt, spendsArmorLike } from './harm.js';
import { Mods } from './mods.js';
import { rollOf } from './rolls.js';
import { isPlain, Subtleties } from './subtleties.js';
import type { Turns } from './turns.js';

/** PDQ and its Exalted conversion: rounds, and opposed totals of d6s and MODs. */
export class PdqFight extends Fight<PdqFighter> {
  readonly subtleties: Subtleties | null;
  private readonly rules: PdqRules;
  private readonly attackDice: Roll;
  private readonly defenseDice: Roll;
  private readonly order: PdqFighter[];
  private readonly contest: Contest;
  private readonly turns: Turns | null;
  private readonly clash: Clash | null;
  private nextRound = 0;

  constructor(variant: Variant, fortune: Fortune, score: Score) {
    const { rules } = variant;
    const undamaged = groupsOf(variant).map(({ combatant }) => Mods.undamaged(combatant, rules));
    super(
      variant,
      fortune,
      score,
      (seat, newBody) => new PdqFighter(seat, usesTrack(rules) ? newBody() : null, rules, undamaged[seat.group]),
    );
    this.rules = rules.pdq;
    this.attackDice = rollOf(totalOf(rules.pdq.dice, D6));
    this.defenseDice = rollOf(defenseOdds(rules.pdq));
    this.order = [...this.fighters];
    this.contest = new Contest(this, rules.pdq);
    this.subtleties = isPlain(variant) ? null : new Subtleties(this, this.contest, variant);
    this.turns = this.subtleties?.turns ?? null;
    this.clash = this.subtleties?.clash ?? null;
    this.extend(...(this.subtleties?.extensions ?? []));
  }

  /** Lands the harm of a hit, or of a hazard. */
  harm(target: PdqFighter, amount: number, harm: Harm): void {
    if (amount === 0) return;
    if (target.body !== null) {
      this.wound(target, amount, harm);
      return;
    }
    const before = target.ranks.mods;
    target.ranks.absorb(amount, harm.bashing);
    if (this.watched) this.tellLoss(target, before, amount, harm);
    this.checkOn(target);
  }

  /** The order of turns: highest initiative first, and ties at random. */
  protected begin(): void {
    const { fighters, order, subtleties } = this;
    this.nextRound = 0;
    if (subtleties !== null) for (let i = 0; i < fighters.length; i++) subtleties.attune(fighters[i]);
    this.luck.shuffle(fighters, order);
    // An insertion sort keeps the shuffled order of ties, and allocates nothing.
    for (let sorted = 1; sorted < order.length; sorted++) {
      const fighter = order[sorted];
      let place = sorted;
      for (; place > 0 && order[place - 1].ranks.mods.initiative < fighter.ranks.mods.initiative; place--)
        order[place] = order[place - 1];
      order[place] = fighter;
    }
    if (this.watched) this.tellInitiative();
  }

  protected nextAction(): number {
    return this.nextRound;
  }

  protected act(): void {
    if (this.tick < this.nextRound) return;
    this.nextRound += this.rules.roundTicks;
    const { order, field } = this;
    this.turns?.newRound();
    for (let place = 0; place < order.length && field.contested; place++) {
      if (order[place].standing) this.turn(order[place]);
    }
  }

  private turn(fighter: PdqFighter): void {
    const { turns } = this;
    const intent = turns === null ? Status.standing : turns.begin(fighter);
    const attacks =
      intent !== Status.standing || (fighter.routine === false && turns?.diverts(fighter))
        ? 0
        : this.attackFoes(fighter);
    if (fighter.body?.bleedsOnTurn === true && fighter.standing) this.bleedForTurn(fighter, attacks);
    if (intent !== Status.standing) this.leave(fighter, intent);
  }

  /** Returns how many attacks she declared. */
  private attackFoes(attacker: PdqFighter): number {
    const { field } = this;
    let target = field.targetOf(attacker);
    if (attacker.routine === false) this.turns?.plan(attacker, target);
    if (target === null) {
      this.tell(attacker, WAITS);
      return 0;
    }
    const victims = attacker.spreads === true ? this.victimsOf(attacker, target) : null;
    for (let number = 1; number <= attacker.declared && attacker.standing; number++) {
      const victim = victims?.[(number - 1) % victims.length];
      if (victim?.standing) field.aim(attacker, victim);
      target = field.targetOf(attacker);
      if (target === null) break;
      this.attack(attacker, target, number);
    }
    return attacker.declared;
  }

  /** A foe for each of her attacks, or as many as there are. */
  private victimsOf(attacker: PdqFighter, first: PdqFighter): PdqFighter[] {
    const { field } = this;
    const victims: PdqFighter[] = [];
    for (let foe: PdqFighter | null = first; foe !== null;) {
      victims.push(foe);
      field.overlook(foe, true);
      foe = victims.length < attacker.declared ? field.retarget(attacker) : null;
    }
    for (const victim of victims) field.overlook(victim, false);
    attacker.shareAmong(victims.length);
    return victims;
  }

  private attack(attacker: PdqFighter, target: PdqFighter, number: number): void {
    const { contest } = this;
    const clash = this.clash?.concerns(attacker, target) === true ? this.clash : null;
    // Every attack takes the same draws, so that variants which differ on one hit stay in step.
    const attackDraw = this.luck.draw();
    const defenseDraw = this.luck.after(attackDraw);
    const damageDraw = this.luck.after(defenseDraw);
    const attackDice = this.attackDice.outcome(attackDraw);
    const defenseDice = this.defenseDice.outcome(defenseDraw);
    attacker.attacks++;
    if (clash !== null || this.watched) contest.open(attacker, target, number, attackDice, defenseDice);
    const margin =
      clash === null
        ? attackDice - defenseDice + attacker.netAgainst(target) - attacker.penaltyOn(number)
        : clash.resolve();
    if (this.watched && !clash?.perfect) this.tell(attacker, contest.describe());
    if (hits(margin)) this.hit(attacker, target, margin, damageDraw, clash);
    if (clash === null) return;
    clash.close(hits(margin));
    if (clash.counters === true && target.standing && attacker.standing) this.attack(target, attacker, COUNTERATTACK);
  }

  private hit(attacker: PdqFighter, target: PdqFighter, margin: number, draw: number, clash: Clash | null): void {
    clash?.hit();
    if (clash !== null && clash.perfect === true) {
      attacker.countHit(target, 0);
      return;
    }
    const blow = clash === null ? attacker.blow : clash.blow;
    const force = forceOf(margin, attacker.ranks.mods.power);
    if (this.watched) this.tellForce(attacker, target, margin, blow);
    const dealt = target.body === null ? ranksDealt(blow, force) : this.rollDamage(attacker, target, blow, force, draw);
    const amount = this.armorLike(target, dealt, blow.harm);
    attacker.countHit(target, amount);
    this.harm(target, amount, blow.harm);
  }

  /** The harm that is left after she has lowered her best armor-like Quality, if she does. */
  private armorLike(target: PdqFighter, harm: number, { bashing }: Harm): number {
    const { rules } = this;
    const { armorLike: mod, armorLikePlace } = target.ranks.mods;
    if (!spendsArmorLike(harm, mod, target.combatant.tactics.armorLikeAt)) return harm;
    const left = pastArmorLike(harm, mod, rules);
    if (this.watched)
      this.tell(target, {
        kind: 'armor-like',
        quality: target.combatant.qualities[armorLikePlace].name,
        mod,
        harm,
        left,
        drop: rules.armorLikeDrop,
      });
    target.ranks.spendArmorLike(bashing);
    this.field.rerank(target);
    return left;
  }

  private tellLoss(target: PdqFighter, before: Mods, ranks: number, { bashing }: Harm): void {
    const { mods, condition } = target.ranks;
    const lowered = target.combatant.qualities.flatMap(({ name }, i): Term[] =>
      mods.of[i] === before.of[i] ? [] : [[name, mods.of[i]]],
    );
    this.tell(target, { kind: 'ranks-lost', ranks, failure: bashing === 1, lowered, condition });
  }

  private tellInitiative(): void {
    this.order
      .filter((fighter) => fighter.standing)
      .forEach((fighter, place) => {
        this.tell(fighter, { kind: 'initiative', mod: fighter.ranks.mods.initiative, place: place + 1 });
      });
  }

  /** On a track, what Charms add shows in the raw damage. */
  private tellForce(attacker: PdqFighter, { body }: PdqFighter, margin: number, blow: Blow): void {
    const { power } = attacker.ranks.mods;
    const force = forceOf(margin, power);
    const charms = body === null ? ranksDealt(blow, force) - force : 0;
    this.tell(attacker, {
      kind: 'force',
      force: [
        ['margin', margin],
        ['power attack', power],
        ['Charms', charms],
      ],
    });
  }
}
