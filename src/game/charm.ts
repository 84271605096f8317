/** Charms are data: a trigger, a cost, and effects from one small vocabulary. */
import type { DamageType } from './damage-type.js';

/** A condition or a formula, parsed: a number, a name, or an operator and its operands. */
export type Expression = number | string | [string, Expression] | [string, Expression, Expression];

export const TRIGGERS = ['attack', 'hit', 'defense', 'struck', 'turn', 'clot', 'aid', 'task'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** docs/charms.md says what each does. */
export interface Effect {
  dice: number;
  successes: number;
  shifts: number;
  reroll: boolean;
  /** 0 leaves it as it is. */
  targetNumber: number;
  damage: number;
  extraMargin: number;
  damageDice: number;
  damageType: DamageType | null;
  dv: number;
  perfect: boolean;
  ignorePenalties: boolean;
  ignoreOnslaught: boolean;
  counterattack: boolean;
  alert: boolean;
  soak: number;
  hardness: number;
  lessDamage: number;
  lessDice: number;
  attacks: number;
  lessActionPenalty: number;
  discount: number;
  heal: number;
  stopBleeding: boolean;
}

const ROLLS: Trigger[] = ['attack', 'defense', 'clot', 'aid'];
const BLOWS: Trigger[] = ['attack', 'hit'];
const GUARDS: Trigger[] = ['defense', 'struck'];

/** For each effect: its value when absent, the triggers on which it does something, and whether it can last. */
export const EFFECTS: { [Name in keyof Effect]: { none: Effect[Name]; on: readonly Trigger[]; lasts: boolean } } = {
  dice: { none: 0, on: ROLLS, lasts: true },
  successes: { none: 0, on: ROLLS, lasts: true },
  shifts: { none: 0, on: ['attack', 'defense', 'task'], lasts: true },
  reroll: { none: false, on: [...ROLLS, 'task'], lasts: false },
  targetNumber: { none: 0, on: ROLLS, lasts: true },
  damage: { none: 0, on: BLOWS, lasts: true },
  extraMargin: { none: 0, on: BLOWS, lasts: true },
  damageDice: { none: 0, on: BLOWS, lasts: true },
  damageType: { none: null, on: BLOWS, lasts: true },
  dv: { none: 0, on: ['defense'], lasts: true },
  perfect: { none: false, on: GUARDS, lasts: false },
  ignorePenalties: { none: false, on: ['defense'], lasts: true },
  ignoreOnslaught: { none: false, on: ['defense'], lasts: true },
  counterattack: { none: false, on: ['defense'], lasts: false },
  alert: { none: false, on: ['defense'], lasts: true },
  soak: { none: 0, on: GUARDS, lasts: true },
  hardness: { none: 0, on: GUARDS, lasts: true },
  lessDamage: { none: 0, on: GUARDS, lasts: true },
  lessDice: { none: 0, on: GUARDS, lasts: true },
  attacks: { none: 0, on: ['turn'], lasts: false },
  lessActionPenalty: { none: 0, on: [], lasts: true },
  discount: { none: 0, on: [], lasts: true },
  heal: { none: 0, on: TRIGGERS, lasts: false },
  stopBleeding: { none: false, on: TRIGGERS, lasts: false },
};

export const EFFECT_NAMES = Object.keys(EFFECTS) as (keyof Effect)[];

/** Every effect gets the same fields in the same order, which keeps the code that reads them quick. */
export function effectOf(some: Partial<Effect>): Effect {
  return Object.fromEntries(EFFECT_NAMES.map((name) => [name, some[name] ?? EFFECTS[name].none])) as unknown as Effect;
}

export interface Charm {
  name: string;
  trigger: Trigger[];
  /** Motes and health levels are for each step. Willpower is paid once. */
  cost: { motes: number; willpower: number; health: number };
  /** For each step. */
  effect: Partial<Effect>;
  /** What it lays on the other party, for as long as it lasts. */
  foe: Partial<Effect> | null;
  /** The most steps that one use may buy. */
  upTo: number;
  /** PDQ: nor may they be more than the MOD of its Quality. */
  byMod: boolean;
  /** Ticks, or 0 for an effect on the roll at hand. */
  lasts: number | 'scene';
  /** Above 0, using it is her whole action. */
  speed: number;
  with: 'either' | 'dodge' | 'parry';
  /** Null leaves it to her tactics. */
  if: Expression | null;
  excellency: boolean;
  reflexive: boolean;
  /** Its dice don't count towards the most that Charms may add. */
  uncapped: boolean;
  /** It doesn't count towards the Charms that she may use in an action or a round. */
  unlimited: boolean;
  /** PDQ: the Quality of hers that it is attached to. */
  quality: string | null;
  /** The least Essence with which it can be learnt. */
  essence: number;
  knack: boolean;
}
