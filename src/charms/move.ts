import type { Charm, Effect, Expression } from '../game/charm.js';
import type { Combatant } from '../game/combatant.js';
import { NEVER } from '../health/bleeding.js';
import { compile } from './expression.js';
import { Influence, Touches } from './influence.js';
import { NAMES, type Reader } from './situation.js';

/** What a Charm is mainly for, which decides when it is any use and when it is sensible. */
export enum Purpose {
  perfect,
  alert,
  attacks,
  /** It only lays something on the foe. */
  curse,
  counterattack,
  reroll,
  ignorePenalties,
  /** It only adds dice, successes or shifts. */
  dice,
  /** It only heals, or stops bleeding. */
  mending,
  other,
}

function purposeOf({ effect, lasts, foe }: Charm): Purpose {
  const names = Object.keys(effect);
  const isOnly = (...some: string[]): boolean => names.length > 0 && names.every((name) => some.includes(name));
  if (effect.perfect) return Purpose.perfect;
  if (effect.attacks) return Purpose.attacks;
  if (effect.reroll) return Purpose.reroll;
  if (effect.counterattack) return Purpose.counterattack;
  if (foe !== null && names.length === 0) return Purpose.curse;
  if (lasts !== 0) return Purpose.other;
  if (isOnly('alert')) return Purpose.alert;
  if (isOnly('ignorePenalties', 'ignoreOnslaught')) return Purpose.ignorePenalties;
  if (isOnly('heal', 'stopBleeding')) return Purpose.mending;
  return isOnly('dice', 'successes', 'shifts') && Object.values(effect).every((amount) => Number(amount) > 0)
    ? Purpose.dice
    : Purpose.other;
}

const UNFORESEEN = ['alert', 'heal', 'stopBleeding'] as const;

/** Null for one that never holds, so that nothing need be asked. */
export function conditionOf(expression: Expression): Reader | null {
  return expression === 0 ? null : compile(expression, NAMES);
}

/** How often she may use a Charm between refreshes. */
export enum Limit {
  none,
  combo,
  once,
}

/** A Charm, compiled. Members of a group share it, so it holds nothing that a fight changes. */
export class Move {
  readonly motes: number;
  /** The reserve that her tactics name, which only a perfect defence may spend. */
  readonly withheld: number;
  readonly willpower: number;
  readonly health: number;
  readonly own: Influence;
  readonly effect: Effect;
  readonly onFoe: Influence | null;
  readonly purpose: Purpose;
  readonly upTo: number;
  /** The motes that all its steps cost. */
  private readonly allSteps: number;
  /** Ticks, or 0. */
  readonly lasts: number;
  readonly lastsOnFoe: number;
  /** All bits for an Excellency, which a mastery makes cheaper, or else none. */
  readonly discounted: number;
  readonly needsParry: boolean;
  /** It is all that she does with her action. */
  readonly takesAction: boolean;
  readonly byMod: boolean;
  /** The roll at hand is all that it touches. */
  readonly fleeting: boolean;
  /** A forecast of the attack at hand shows all that it does. */
  readonly foreseeable: boolean;
  /** It is fleeting, and motes are all that it costs. */
  readonly simple: boolean;
  /** Null leaves it to her judgement. */
  readonly condition: Reader | null;
  /** One bit for each Combo that it is in. */
  readonly combos: number;

  /** @param index Its place among her Charms. */
  constructor(
    readonly charm: Charm,
    readonly index: number,
    { tactics, combos, qualities }: Combatant,
    readonly limit: Limit,
  ) {
    const { name, cost, effect } = charm;
    this.motes = cost.motes;
    this.willpower = cost.willpower;
    this.health = cost.health;
    const quality = qualities.findIndex((one) => one.name === charm.quality);
    this.own = new Influence(name, effect, charm.uncapped, effect.counterattack ? 'parry' : charm.with, quality);
    this.effect = this.own.effect;
    this.onFoe = charm.foe && new Influence(`${name} on her`, charm.foe);
    this.purpose = purposeOf(charm);
    this.withheld = tactics.reserve === 'auto' || effect.perfect ? 0 : tactics.reserve;
    this.upTo = charm.upTo;
    this.allSteps = cost.motes * charm.upTo;
    const ticks = charm.lasts === 'scene' ? NEVER : charm.lasts;
    [this.lasts, this.lastsOnFoe] = charm.foe === null ? [ticks, 0] : [0, ticks];
    this.discounted = charm.excellency ? ~0 : 0;
    this.needsParry = this.lasts === 0 && this.own.defenses === Touches.parry;
    this.takesAction = this.effect.attacks > 0 || charm.speed > 0;
    this.byMod = charm.byMod;
    this.fleeting = cost.health + ticks + this.effect.heal === 0 && !effect.stopBleeding;
    this.foreseeable = ticks === 0 && !UNFORESEEN.some((name) => effect[name]);
    this.simple = this.fleeting && cost.willpower === 0 && limit === Limit.none;
    this.combos = combos.reduce((bits, names, i) => (names.includes(name) ? bits | (1 << i) : bits), 0);

    const hasDrawback =
      cost.motes + cost.willpower + cost.health + charm.speed > 0 ||
      limit === Limit.combo ||
      effect.attacks ||
      effect.counterattack;
    const standing = charm.if ?? (tactics.charms === 'always' || !hasDrawback ? 1 : null);
    this.condition = standing === null ? null : compile(standing, NAMES);
  }

  /** The steps that so many motes buy. */
  stepsFrom(motes: number): number {
    if (motes >= this.allSteps) return this.upTo;
    return motes < this.motes ? 0 : this.motes === 1 ? motes : (motes / this.motes) | 0;
  }
}
