/** A combatant as the engine meets her: every name looked up and every default filled in. */
import type { Charm, Expression } from './charm.js';
import type { DamageType } from './damage-type.js';
import type { Creation } from './origin.js';

export const TYPES = [
  'solar',
  'abyssal',
  'infernal',
  'lunar',
  'sidereal',
  'dragon-blooded',
  'spirit',
  'god-blooded',
  'mortal',
  'extra',
] as const;
export type CombatantType = (typeof TYPES)[number];

export const ATTRIBUTES = [
  'strength',
  'dexterity',
  'stamina',
  'charisma',
  'manipulation',
  'appearance',
  'perception',
  'intelligence',
  'wits',
] as const;

export const ABILITIES = [
  'archery',
  'martialArts',
  'melee',
  'thrown',
  'war',
  'integrity',
  'performance',
  'presence',
  'resistance',
  'survival',
  'craft',
  'investigation',
  'lore',
  'medicine',
  'occult',
  'athletics',
  'awareness',
  'dodge',
  'larceny',
  'stealth',
  'bureaucracy',
  'linguistics',
  'ride',
  'sail',
  'socialize',
] as const;
export type Ability = (typeof ABILITIES)[number];

export const TRAITS = [...ATTRIBUTES, ...ABILITIES, 'specialty'] as const;
export type Trait = (typeof TRAITS)[number];
export type Traits = Record<Trait, number>;

export const RANKS = ['poor', 'average', 'good', 'expert', 'master', 'elite', 'epic'] as const;
export type Rank = (typeof RANKS)[number];

export const USES = [
  'attack',
  'defense',
  'initiative',
  'toughness',
  'armor',
  'armor-like',
  'power-attack',
  'might',
  'will',
  'healing',
  'caste',
  'awakened',
  'manse',
] as const;
export type Use = (typeof USES)[number];

export interface Quality {
  name: string;
  rank: Rank;
  use: Use[];
  /** A borrowed artifact is one that she hasn't bought as a Quality. */
  artifact: 'no' | 'attuned' | 'borrowed';
  /** The motes that attuning it commits, in place of the formula's. A borrowed one multiplies them. */
  attune: number | null;
}

/** PDQ: an upshift on one of her Qualities. */
export interface SpecialMove {
  name: string;
  quality: string;
  /** That it applies to a roll. */
  chance: number;
  /** A Lunar's free one. */
  spiritForm: boolean;
}

export const TAGS = ['ranged', 'piercing', 'natural', 'through'] as const;
export type Tag = (typeof TAGS)[number];

export interface Weapon {
  speed: number;
  accuracy: number;
  damage: number;
  damageType: DamageType;
  defense: number;
  rate: number;
  overwhelming: number;
  ability: Ability;
  tags: Tag[];
  /** Motes that an artifact commits. */
  attune: number;
}

export interface Armor {
  lethal: number;
  bashing: number;
  hardness: number;
  /** The size of the penalty, so never negative. */
  mobility: number;
  attune: number;
}

export const TARGETINGS = ['random', 'first', 'weakest', 'strongest'] as const;

export const REWARDS = ['best', 'motes', 'damage', 'failure'] as const;

export interface Tactics {
  target: (typeof TARGETINGS)[number];
  flurry: number | 'best';
  spread: boolean;
  /** When she uses a Charm that has no `if`. */
  charms: 'sensible' | 'always' | 'never';
  /** Motes that only a perfect defence may spend. */
  reserve: number | 'auto';
  /** `helps` lends a hand after the fight, if her side has a medic. */
  aid: 'after' | 'during' | 'never' | 'helps';
  /** When she aids during the fight. */
  if: Expression;
  willpower: Expression;
  aim: Expression;
  coordinate: Expression;
  rise: Expression;
  finish: Expression;
  yield: Expression;
  flee: Expression;
  flipOut: Expression;
  cagey: Expression;
  /** PDQ: what she takes for an exceptional stunt, or for her Motivation. */
  reward: (typeof REWARDS)[number];
  /** PDQ: which Qualities lose their ranks first. */
  absorb: 'spare-first' | 'evenly' | string[];
  /** PDQ: the least harm on which she spends an armor-like Quality. */
  armorLikeAt: number | 'mod' | 'never';
}

/** 0 to 4 for the -0 to -4 boxes, and `INCAP`. */
export type WoundLevel = number;
export const INCAP = 5;
export const WOUND_LEVELS = ['-0', '-1', '-2', '-3', '-4', 'incap'] as const;

export interface Wounds {
  lethal: number;
  bashing: number;
}

export const VIRTUES = ['compassion', 'conviction', 'temperance', 'valor'] as const;

/** Totals as a book prints them. Each replaces the figure that her traits and gear would give. */
export interface Stats {
  joinBattle?: number;
  attack?: number;
  damage?: number;
  dodgeDV?: number;
  parryDV?: number;
  soak?: Partial<Record<DamageType, number>>;
  charmDice?: number;
}

export interface Combatant {
  name: string;
  type: CombatantType;
  essence: number;
  willpower: number;
  virtues: Record<(typeof VIRTUES)[number], number>;
  traits: Traits;
  stats: Stats;
  /** Her own health levels, in place of the standard ones. */
  health: WoundLevel[] | null;
  /** Her whole pool, in place of the formula's. */
  motes: number | null;
  motesSpent: number;
  /** PDQ: her points towards a Limit Break. */
  limit: number;
  /** PDQ: she carries the stone of her Manse, if she has one. */
  hearthstone: boolean;
  /** PDQ: what a healer staunches with, in place of Strength. */
  staunching: number | null;
  charms: Charm[];
  /** The names of the Charms in each Combo that she knows. */
  combos: string[][];
  /** The chance, on each roll, of a stunt of 1, 2 and 3 points. */
  stunts: number[];
  qualities: Quality[];
  specialMoves: SpecialMove[];
  /** PDQ: how she was made, if she says. */
  creation: Creation | null;
  /** PDQ: a mortal whose toughness counts against Damage Ranks too. */
  durable: boolean;
  /** The boxes of each purchase. */
  oxBody: WoundLevel[][];
  weapon: Weapon;
  armor: Armor;
  wounds: Wounds;
  tactics: Tactics;
}

/** Wherever the rules say "mortals", extras are among them. */
export function isMortal({ type }: Pick<Combatant, 'type'>): boolean {
  return type === 'mortal' || type === 'extra';
}

export function isExalt(combatant: Pick<Combatant, 'type'>): boolean {
  return !isMortal(combatant) && combatant.type !== 'spirit' && combatant.type !== 'god-blooded';
}

export function isExtra({ type }: Pick<Combatant, 'type'>): boolean {
  return type === 'extra';
}

/** Her chances of a stunt of 1, 2 and 3 points. Extras don't stunt. */
export function stuntsOf(combatant: Combatant): number[] {
  return isExtra(combatant) ? [0, 0, 0] : combatant.stunts;
}

export function mayLeave({ tactics }: Combatant): boolean {
  return tactics.yield !== 0 || tactics.flee !== 0;
}

/** She has Charms, and her tactics leave them to sensible play. */
export function playsSensibly({ charms, tactics }: Combatant): boolean {
  return charms.length > 0 && tactics.charms === 'sensible';
}
