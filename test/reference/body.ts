/** The health track: its boxes, the damage that marks it, and bleeding. */

const INCAP = 5;
const INTERVALS = ['minus0', 'minus1', 'minus2', 'minus3', 'minus4', 'incap'];

export const isExtra = (who) => who.type === 'extra';
export const isMortal = (who) => who.type === 'mortal' || isExtra(who);

/** Multipliers have two decimals at most here, and whole hundredths keep 5 × 0.7 an exact half. */
const scaled = (count, multiplier) => Math.floor((count * Math.round(multiplier * 100) + 50) / 100);

function boxesOf(who, health) {
  if (isExtra(who)) return [...health.extras.levels, ...who.oxBody.flat()].sort();
  const boxes = [];
  for (let level = 0; level <= INCAP; level++) {
    const own = health.levels.filter((box) => box === level).length;
    const bought = who.oxBody.flat().filter((box) => box === level).length;
    const count = (own > 0 ? Math.max(1, scaled(own, health.multiplier)) : 0) + scaled(bought, health.oxBodyMultiplier);
    for (let box = 0; box < count; box++) boxes.push(level);
  }
  return boxes;
}

function dyingLevelsOf(who, health) {
  const { dying } = isExtra(who) ? health.extras : health;
  return (dying === 'stamina' ? who.traits.stamina : dying) + (who.type === 'lunar' ? 2 * who.oxBody.length : 0);
}

/** The levels that a hit with this margin deals. */
export function rollDamage(striker, defender, margin, rules, dice) {
  const attacker = striker.who;
  const { weapon } = attacker;
  const { armor } = defender;
  const { stamina } = defender.traits;
  const raw = attacker.traits.strength + weapon.damage + margin;
  if (raw <= armor.hardness) {
    striker.glanced++;
    return 0;
  }

  let soak = weapon.damageType === 'bashing' ? armor.bashing : armor.lethal;
  if (weapon.tags.includes('piercing'))
    soak = rules.damage.piercing === 'halve' ? Math.floor(soak / 2) : Math.max(soak - 4, Math.min(soak, 2));
  if (weapon.damageType === 'bashing') soak += stamina;
  if (weapon.damageType === 'lethal' && !isMortal(defender)) soak += Math.floor(stamina / 2);

  const minimum = rules.damage.minimum === 'essence' ? attacker.essence : rules.damage.minimum;
  const pool = Math.max(raw - soak, Math.min(raw, Math.max(weapon.overwhelming, minimum)));
  if (isExtra(defender) && rules.damage.extras === 'fixed') return Math.ceil(pool / 3);
  return dice.d10s(pool, rules.dice.damageTargetNumber, false).successes;
}

export class Body {
  constructor(who, rules, dice) {
    this.who = who;
    this.rules = rules;
    this.dice = dice;
    this.boxes = boxesOf(who, rules.health);
    this.dyingLevels = dyingLevelsOf(who, rules.health);
    this.harmToFell = rules.health.downAt === 'first-incap' ? this.boxes.indexOf(INCAP) + 1 : this.boxes.length;
    this.lethal = 0;
    this.bashing = 0;
    this.bleeding = false;
    this.internal = false;
    this.timerFrom = 0;
    this.dyingFrom = null;
    this.bledOut = false;
    this.hit(who.wounds.lethal, 'lethal', -1);
    this.hit(who.wounds.bashing, 'bashing', -1);
  }

  levelAt(filled) {
    return filled === 0 ? 0 : (this.boxes[filled - 1] ?? INCAP);
  }

  /** `pending` is damage that has been rolled but has not landed. Every type of it fills free boxes alike. */
  woundLevel(pending = 0) {
    return this.levelAt(this.lethal + this.bashing + pending);
  }

  penalty(pending = 0) {
    return Math.min(4, this.woundLevel(pending));
  }

  isDown(pending = 0) {
    return this.lethal + this.bashing + pending >= this.harmToFell;
  }

  isDead() {
    return this.lethal >= this.boxes.length + this.dyingLevels;
  }

  isBloodied() {
    return this.woundLevel() >= 2;
  }

  /** On a full track, this takes the place of a bashing level. */
  markLethal(tick) {
    this.lethal++;
    if (this.bashing > 0 && this.lethal + this.bashing > this.boxes.length) this.bashing--;
    if (this.lethal > this.boxes.length) this.dyingFrom ??= tick;
  }

  hit(levels, type, tick) {
    const lethalBefore = this.lethal;
    for (let level = 0; level < levels; level++) {
      if (type === 'bashing' && this.lethal + this.bashing < this.boxes.length) this.bashing++;
      else this.markLethal(tick);
    }
    const { enabled, from, internal } = this.rules.bleeding;
    if (!enabled || this.lethal === lethalBefore || this.levelAt(this.lethal) < from) return;
    if (!this.bleeding) {
      this.bleeding = true;
      this.timerFrom = tick;
      this.internal = internal;
    }
    if (type !== 'bashing') this.internal = false;
  }

  seep(levels, tick) {
    for (let level = 0; level < levels; level++) this.markLethal(tick);
    if (this.isDead()) this.bledOut = true;
  }

  bleed(levels, tick) {
    this.seep(levels, tick);
    this.timerFrom = tick;
    if (this.rules.bleeding.clot.every === 'interval') this.tryToClot();
  }

  tryToClot() {
    const { clot } = this.rules.bleeding;
    if (clot.who === 'exalts' && isMortal(this.who)) return;
    if (!clot.whileDown && this.isDown()) return;
    const pool = this.who.traits.stamina + this.who.traits.resistance - (clot.woundPenalty ? this.penalty() : 0);
    const { successes } = this.dice.d10s(pool, this.rules.dice.targetNumber, !isExtra(this.who));
    if (successes >= clot.difficulty) this.bleeding = false;
  }

  interval() {
    return this.rules.bleeding.intervals[INTERVALS[this.woundLevel()]];
  }

  ticksBetweenLosses(fightIsOver) {
    let ticks = this.interval();
    if (ticks === 'never') return Infinity;
    if (ticks === 'stamina-minutes') ticks = 60 * Math.max(1, this.who.traits.stamina);
    if (ticks === 'turn' || ticks === 'action') ticks = fightIsOver || this.isDown() ? 5 : Infinity;
    return this.internal ? 2 * ticks : ticks;
  }

  upkeep(tick, fightIsOver) {
    if (this.isDead()) return;
    if (this.bleeding && tick - this.timerFrom >= this.ticksBetweenLosses(fightIsOver)) this.bleed(1, tick);
    if (this.bleeding && this.rules.bleeding.clot.every === 'tick') this.tryToClot();
    const clock = this.rules.health.dyingClock;
    if (clock === 'never' || this.dyingFrom === null) return;
    if (tick > this.dyingFrom && (tick - this.dyingFrom) % clock === 0) this.seep(1, tick);
  }

  afterTurn(attacksDeclared, tick) {
    if (!this.bleeding) return;
    if (this.interval() === 'turn') this.bleed(1, tick);
    else if (this.interval() === 'action') this.bleed(Math.max(1, attacksDeclared), tick);
  }
}
