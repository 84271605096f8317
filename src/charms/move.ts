import { type Charm, type Effect, type Expression, effectOf } from '../game/charm.js';
import type { Combatant } from '../game/combatant.js';
import { NEVER } from '../health/bleeding.js';
import { compile } from './expression.js';
import { type Influence, influenceOf } from './lasting.js';
import { NAMES, type Reader } from './situation.js';

/** What a Charm is mainly for, which decides when it is any use and when it is sensible. */
export enum Purpose {
  perfect,
  alert,
  attacks,
  lasting,
  counterattack,
  reroll,
  ignorePenalties,
  /** It only adds dice or successes. */
  dice,
  /** It only heals, or stops bleeding. */
  mending,
  other,
}

function purposeOf({ effect, lasts, foe }: Charm): Purpose {
  const names = Object.keys(effect);
  const isOnly = (...some: string[]): boolean =>
    foe === null && names.length > 0 && names.every((name) => some.includes(name));
  if (effect.perfect) return Purpose.perfect;
  if (effect.attacks) return Purpose.attacks;
  if (effect.reroll) return Purpose.reroll;
  if (effect.counterattack) return Purpose.counterattack;
  if (lasts !== 0 && names.length > 0) return Purpose.lasting;
  if (isOnly('alert')) return Purpose.alert;
  if (isOnly('ignorePenalties', 'ignoreOnslaught')) return Purpose.ignorePenalties;
  if (isOnly('heal', 'stopBleeding')) return Purpose.mending;
  return isOnly('dice', 'successes') && Object.values(effect).every((amount) => Number(amount) > 0)
    ? Purpose.dice
    : Purpose.other;
}

/** Null for one that never holds, so that nothing need be asked. */
export function conditionOf(expression: Expression): Reader | null {
  return expression === 0 ? null : compile(expression, NAMES);
}

/** A Charm, compiled for one fighter. */
export class Move implements Influence {
  readonly name: string;
  readonly motes: number;
  readonly willpower: number;
  readonly health: number;
  readonly effect: Effect;
  readonly onFoe: Influence | null;
  readonly purpose: Purpose;
  readonly upTo: number;
  /** Ticks, or 0. */
  readonly lasts: number;
  readonly with: Charm['with'];
  readonly uncapped: boolean;
  readonly excellency: boolean;
  /** Null leaves it to her judgement. */
  readonly condition: Reader | null;
  /** One bit for each Combo that it is in. */
  readonly combos: number;
  /** Her action in which she last used it. */
  usedIn = -1;

  /** @param limit How often she may use it: freely, under the Combo rules, or once in an action. */
  constructor(
    readonly charm: Charm,
    { tactics, combos }: Combatant,
    readonly limit: 'none' | 'combo' | 'once',
  ) {
    const { name, cost } = charm;
    this.name = name;
    this.motes = cost.motes;
    this.willpower = cost.willpower;
    this.health = cost.health;
    this.effect = effectOf(charm.effect);
    this.onFoe = charm.foe && influenceOf(`${name} on her`, charm.foe);
    this.purpose = purposeOf(charm);
    this.upTo = charm.upTo;
    this.lasts = charm.lasts === 'scene' ? NEVER : charm.lasts;
    this.with = charm.with;
    this.uncapped = charm.uncapped;
    this.excellency = charm.excellency;
    this.combos = combos.reduce((bits, names, i) => (names.includes(name) ? bits | (1 << i) : bits), 0);
    const hasDrawback =
      cost.motes + cost.willpower + cost.health + charm.speed > 0 ||
      limit === 'combo' ||
      charm.effect.attacks ||
      charm.effect.counterattack;
    const standing = charm.if ?? (tactics.charms === 'always' || !hasDrawback ? 1 : null);
    this.condition = standing === null ? null : compile(standing, NAMES);
  }
}
