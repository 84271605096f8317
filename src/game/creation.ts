/** The settings that a PDQ character is made by. docs/creation.md says what each means. */
import type { Combatant, Rank } from './combatant.js';
import type { Creation } from './origin.js';

/** Those whom the conversion gives a way of being made. */
export const KINDS = ['solar', 'lunar', 'sidereal', 'dragon-blooded', 'god-blooded', 'awakened', 'mortal'] as const;
export type Kind = (typeof KINDS)[number];

export const POOLED_KINDS = ['solar', 'lunar', 'sidereal', 'dragon-blooded', 'god-blooded', 'awakened'] as const;

/** Motes for each dot of Essence and each point of three MODs, on top of a base. */
export type PoolFormula = Record<'base' | 'essence' | 'will' | 'caste' | 'awakened', number>;

export type PoolRules = Record<(typeof POOLED_KINDS)[number], Record<'personal' | 'peripheral', PoolFormula>> & {
  /** The rank of Awakened Essence that gives a mortal a pool. */
  awakenedAt: Rank;
};

export interface AttunementRules {
  motesPerMod: number;
  borrowedMultiple: number;
}

export interface Price {
  full: number;
  favored: number;
}

/** What one kind of character starts with. */
export interface Start {
  essence: number;
  /** What XP can raise it to. */
  mostEssence: number;
  caste: Rank | 'none';
  /** Quality points beyond everyone's. */
  extraPoints: { least: number; most: number };
  charms: { least: number; most: number; favored: number; knacks: number };
}

export type CreationRules = Record<Kind, Start> & {
  points: number;
  favoredPoints: number;
  pointsPerRank: number;
  /** The highest rank that Quality points buy. */
  topRank: Rank;
  /** Whether Quality points, Charms and Special Moves that she leaves untaken break a rule. */
  spendAll: boolean;
  weaknesses: number;
  /** They cost nothing, yet each can absorb a rank of harm. */
  averageQualities: number;
  /** The least Essence for an Elite or Epic Quality. */
  essenceAboveMaster: number;
  /** Each rank above Average lets a Quality hold Charms of this much more Essence. */
  charmEssencePerRank: number;
  specialMoves: number;
  mostSpecialMoves: number;
  /** Whether a spirit form is among those. */
  spiritFormCounts: boolean;
  xp: number;
  prices: {
    essence: { base: number; perDot: number };
    charm: Price;
    specialMove: Price;
    newQuality: Price;
    rank: Price;
    rankAboveMaster: Price;
    combo: { base: number; perCharm: number };
  };
};

/** One who says how she was made. */
export type Character = Combatant & { creation: Creation };
