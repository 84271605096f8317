import { FirstAid } from '../aid/first-aid.js';
import { Company, type EssenceRules } from '../charms/company.js';
import { D6, totalOf } from '../dice/odds.js';
import { Roll } from '../dice/roll.js';
import type { Fortune } from '../fight/arena.js';
import { type Term, WAITS } from '../fight/events.js';
import { Fight } from '../fight/fight.js';
import { Status } from '../fight/fighter.js';
import type { Score } from '../fight/score.js';
import { mayLeave } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { hasAid, type Variant } from '../game/variant.js';
import { PdqFighter } from './fighter.js';
import { forceOf, hits, pastArmorLike, spendsArmorLike } from './harm.js';

const NO_ESSENCE: EssenceRules = { pool: () => 0, mostDice: () => 0 };
const UNHURT = { lethal: 0, bashing: 0 };

/** PDQ and its Exalted conversion: rounds, and opposed totals of d6s and MODs. */
export class PdqFight extends Fight<PdqFighter> {
  private readonly rules: Rules['pdq'];
  private readonly dice: Roll;
  private readonly order: PdqFighter[];
  private readonly company: Company | null = null;
  private readonly aid: FirstAid | null = null;
  private nextRound = 0;

  constructor(variant: Variant, fortune: Fortune, score: Score) {
    const { rules } = variant;
    super(variant, fortune, score, (seat, newBody) => new PdqFighter(seat, usesTrack(rules) ? newBody() : null, rules));
    this.rules = rules.pdq;
    this.dice = new Roll(totalOf(rules.pdq.dice, D6));
    this.order = [...this.fighters];

    const aided = usesTrack(rules) && variant.sides.some(hasAid);
    if (!aided && !this.fighters.some(({ combatant }) => mayLeave(combatant))) return;
    this.company = new Company(this, rules, NO_ESSENCE);
    this.aid = aided ? new FirstAid(this, this.company, variant) : null;
    this.extensions.push(this.company, ...(this.aid ? [this.aid] : []));
  }

  /** The order of turns: highest initiative first, and ties at random. */
  protected begin(): void {
    const { fighters, order } = this;
    this.nextRound = 0;
    // On a track her wounds are on the body, and only armor-like drops touch her ranks.
    for (let i = 0; i < fighters.length; i++) if (fighters[i].body !== null) fighters[i].ranks.restore(UNHURT);
    this.luck.shuffle(fighters, order);
    // An insertion sort keeps the shuffled order of ties, and allocates nothing.
    for (let sorted = 1; sorted < order.length; sorted++) {
      const fighter = order[sorted];
      let place = sorted;
      for (; place > 0 && order[place - 1].ranks.initiative < fighter.ranks.initiative; place--)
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
    for (let place = 0; place < order.length && field.contested; place++) {
      if (order[place].standing) this.turn(order[place]);
    }
  }

  private turn(attacker: PdqFighter): void {
    if (this.company !== null && this.doesOtherwise(attacker, this.company)) return;
    let made = 0;
    while (made < attacker.flurry) {
      const target = this.field.targetOf(attacker);
      if (target === null) break;
      this.attack(attacker, target, ++made);
    }
    attacker.attacks += made;
    if (made === 0) this.tell(attacker, WAITS);
    if (attacker.body?.bleedsOnTurn) this.bleedForTurn(attacker, made > 0 ? attacker.flurry : 0);
  }

  /** She spends her turn on leaving the fight, or on first aid. */
  private doesOtherwise(fighter: PdqFighter, company: Company): boolean {
    const { aid } = this;
    const intent = company.resolve(fighter);
    if (intent === Status.standing) {
      aid?.offer(fighter);
      aid?.assign();
      if (!aid?.busyFor(fighter)) return false;
      this.field.aim(fighter, null);
    }
    this.bleedForTurn(fighter, 0);
    if (intent !== Status.standing) this.leave(fighter, intent);
    return true;
  }

  private attack(attacker: PdqFighter, target: PdqFighter, number: number): void {
    // Every attack takes the same draws, so that variants which differ on one hit stay in step.
    const attackDice = this.dice.outcome(this.luck.draw());
    const defenseDice = this.dice.outcome(this.luck.draw());
    const damageDraw = this.luck.draw();

    const attack = attackDice + attacker.ranks.attack - attacker.flurryPenalty - attacker.woundPenalty;
    const defense = defenseDice + target.defenseAgainst(attacker) - target.woundPenalty;
    const margin = attack - defense;
    if (this.watched) this.tellAttack(attacker, target, { number, attackDice, defenseDice, attack, margin });
    if (!hits(margin)) return;

    const force = forceOf(margin, attacker.ranks.power);
    if (this.watched) this.tellForce(attacker, margin);
    const dealt = target.body === null ? force : this.rollDamage(attacker, target, attacker.blow, force, damageDraw);
    const harm = this.armorLike(target, dealt);
    attacker.countHit(target, harm);
    if (harm === 0) return;
    if (target.body === null) this.loseRanks(target, harm, attacker.blow.harm.bashing === 1);
    else this.wound(target, harm, attacker.blow.harm);
  }

  /** The harm that is left after she has spent a rank of her best armor-like Quality, if she does. */
  private armorLike(target: PdqFighter, harm: number): number {
    const quality = target.ranks.armorLike;
    if (quality === null || !spendsArmorLike(harm, quality.mod, target.combatant.tactics.armorLikeAt)) return harm;
    const left = pastArmorLike(harm, quality.mod, this.rules);
    if (this.watched) this.tell(target, { kind: 'armor-like', quality: quality.name, mod: quality.mod, harm, left });
    target.ranks.lower(quality);
    return left;
  }

  private loseRanks(target: PdqFighter, harm: number, failure: boolean): void {
    const { ranks } = target;
    const before = this.watched ? ranks.qualities.map(({ mod }) => mod) : null;
    ranks.absorb(harm);
    if (before) {
      const lowered = ranks.qualities
        .filter(({ mod }, i) => mod !== before[i])
        .map(({ name, mod }): Term => [name, mod]);
      this.tell(target, { kind: 'ranks-lost', ranks: harm, failure, lowered, condition: ranks.condition });
    }
    this.checkOn(target);
  }

  private tellInitiative(): void {
    this.order
      .filter((fighter) => fighter.standing)
      .forEach((fighter, place) => {
        this.tell(fighter, { kind: 'initiative', mod: fighter.ranks.initiative, place: place + 1 });
      });
  }

  private tellAttack(
    attacker: PdqFighter,
    target: PdqFighter,
    roll: Record<'number' | 'attackDice' | 'defenseDice' | 'attack' | 'margin', number>,
  ): void {
    const dice = `on ${this.rules.dice}d6`;
    this.tell(attacker, {
      kind: 'attack',
      target: target.index,
      number: roll.number,
      declared: attacker.flurry,
      against: 'total',
      attack: [
        [dice, roll.attackDice],
        ['Qualities', attacker.ranks.attack],
        ['multi-attack', -attacker.flurryPenalty],
        ['wounds', -attacker.woundPenalty],
      ],
      result: roll.attack,
      defense: [
        [dice, roll.defenseDice],
        ['Qualities', target.defenseAgainst(attacker)],
        ['wounds', -target.woundPenalty],
      ],
      margin: roll.margin,
    });
  }

  private tellForce(attacker: PdqFighter, margin: number): void {
    const force: Term[] = [
      ['margin', margin],
      ['power attack', attacker.ranks.power],
    ];
    this.tell(attacker, { kind: 'force', force });
  }
}
