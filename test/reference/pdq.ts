import { isExtra, isMortal, rollDamage } from './body.js';
import { aim, isOver, land } from './field.js';

const MODS = { poor: -2, average: 0, good: 2, expert: 4, master: 6, elite: 8, epic: 10 };
const ATTACK = ['attack', 'power-attack'];
const GUARD = ['defense', 'armor', 'armor-like'];
const DEFENSE = [...GUARD, 'toughness'];

export const qualitiesOf = (who) => who.qualities.map(({ name, rank, use }) => ({ name, use, mod: MODS[rank] }));
const serves = (quality, uses) => quality.use.some((use) => uses.includes(use));
const having = (fighter, uses) => fighter.qualities.filter((quality) => serves(quality, uses));
const total = (fighter, uses) => having(fighter, uses).reduce((sum, { mod }) => sum + mod, 0);
const highest = (qualities) => qualities.toSorted((a, b) => b.mod - a.mod)[0];
const worthOf = (quality) =>
  [ATTACK, DEFENSE, ['power-attack'], ['armor-like']].filter((uses) => serves(quality, uses)).length;

/** Stands in for a `Body` where harm costs ranks. */
export class Ranks {
  constructor(who, qualities) {
    this.who = who;
    this.qualities = qualities;
    this.full = this.ranksLeft();
    this.harmToFell = isExtra(who) ? 1 : this.full + 1;
    this.down = false;
    this.queue = [];
    this.hit(who.wounds.lethal + who.wounds.bashing);
  }

  ranksLeft() {
    return this.qualities.reduce((sum, { mod }) => sum + (mod - MODS.poor) / 2, 0);
  }

  nextToDrop() {
    const { absorb } = this.who.tactics;
    const canDrop = ({ mod }) => mod > MODS.poor;
    const left = this.qualities.filter(canDrop).sort((a, b) => worthOf(a) - worthOf(b));
    if (absorb === 'spare-first') return left[0];
    if (absorb === 'evenly') {
      // Each gives one rank in turn.
      this.queue = this.queue.filter(canDrop);
      if (this.queue.length === 0) this.queue = left;
      return this.queue.shift();
    }
    return absorb.map((name) => left.find((quality) => quality.name === name)).find(Boolean) ?? left[0];
  }

  hit(harm) {
    for (let rank = 0; rank < harm && !this.down; rank++) {
      const quality = this.nextToDrop();
      if (!quality || isExtra(this.who)) this.down = true;
      else quality.mod -= 2;
    }
  }

  isDown() {
    return this.down;
  }

  isBloodied() {
    const lost = this.full - this.ranksLeft();
    return lost > 0 && lost >= this.full / 2;
  }

  penalty() {
    return 0;
  }

  isDead() {
    return false;
  }

  upkeep() {}

  afterTurn() {}
}

function afterArmorLike(target, harm, { armorLike }) {
  const quality = highest(having(target, ['armor-like']));
  const at = target.who.tactics.armorLikeAt;
  if (!quality || quality.mod <= 0 || at === 'never' || harm < (at === 'mod' ? quality.mod : at)) return harm;
  const left = armorLike === 'all' ? 0 : Math.max(0, harm - armorLike * quality.mod);
  quality.mod -= 2;
  return left;
}

function attack(actor, target, tick, { rules, dice }) {
  const { pdq } = rules;
  const roll = (fighter, uses) => dice.d6s(pdq.dice) + total(fighter, uses) - fighter.body.penalty();
  const price = pdq.sameTargetPenalty === 'same' ? pdq.multiAttackPenalty : pdq.sameTargetPenalty;
  const tough = !isMortal(target.who) || target.who.durable || actor.who.weapon.damageType === 'bashing';
  const margin = roll(actor, ATTACK) - price * (actor.who.tactics.flurry - 1) - roll(target, tough ? DEFENSE : GUARD);
  actor.attacks++;
  if (margin < 1) return;
  const force = margin + Math.max(0, ...having(actor, ['power-attack']).map(({ mod }) => mod));
  const harm = pdq.harm === 'ranks' ? force : rollDamage(actor, target.who, force, rules, dice);
  land(actor, target, afterArmorLike(target, harm, pdq), tick);
}

/** Fixes the order of turns, and returns what happens on a tick after its upkeep. */
export function startPdq(field) {
  const order = field.dice.shuffled(field.fighters).sort((a, b) => total(b, ['initiative']) - total(a, ['initiative']));
  const stands = (fighter) => !fighter.body.isDown();

  return (tick) => {
    if (tick % field.rules.pdq.roundTicks !== 0) return;
    for (const actor of order) {
      if (!stands(actor)) continue;
      const declared = aim(actor, field, stands) ? actor.who.tactics.flurry : 0;
      for (let made = 0; made < declared && aim(actor, field, stands); made++) attack(actor, actor.target, tick, field);
      actor.body.afterTurn(declared, tick);
      if (isOver(field.fighters)) return;
    }
  };
}
