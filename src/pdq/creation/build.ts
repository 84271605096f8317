/** A character as the steps of creation see her, and what each step makes of her. */
import { type Quality, RANKS, type Rank } from '../../game/combatant.js';
import type { Character, CreationRules, Kind, Start } from '../../game/creation.js';
import type { Rules } from '../../game/rules.js';
import { isFavored } from './prices.js';

/** One line of an account. */
export interface Item {
  what: string;
  detail: string;
  favored: boolean;
  points: number;
  xp: number;
}

/** A sentence about her, without her name, or false where there is nothing to say. */
export type Remark = string | false;

export interface Findings {
  items: Item[];
  broken: Remark[];
  /** What the conversion calls unusual, but doesn't forbid. */
  unusual?: Remark[];
}

export interface BuiltQuality extends Quality {
  favored: boolean;
  /** The ranks that she says she bought with XP. */
  bought: number;
  /** Her rank before those. */
  first: Rank;
}

export interface Build {
  character: Character;
  kind: Kind;
  isExalt: boolean;
  rules: Rules;
  settings: CreationRules;
  start: Start;
  qualities: BuiltQuality[];
}

export function buildOf(character: Character, kind: Kind, rules: Rules): Build {
  const settings = rules.pdq.creation;
  const qualities = character.qualities.map((quality) => {
    const bought = character.creation.bought.ranks.find((ranks) => ranks.quality === quality.name)?.count ?? 0;
    const first = RANKS[RANKS.indexOf(quality.rank) - bought] ?? 'poor';
    return { ...quality, favored: isFavored(character, quality.name), bought, first };
  });
  const isExalt = kind !== 'god-blooded' && kind !== 'awakened' && kind !== 'mortal';
  return { character, kind, isExalt, rules, settings, start: settings[kind], qualities };
}

export function item(what: string, detail: string, more: Partial<Item> = {}): Item {
  return { what, detail, favored: false, points: 0, xp: 0, ...more };
}

/** The line for something that she declares, if she does. */
export function declared(what: string, detail: string | null): Item[] {
  return detail === null ? [] : [item(what, detail)];
}

export function ranksAbove(rank: Rank, other: Rank): number {
  return RANKS.indexOf(rank) - RANKS.indexOf(other);
}

/** Whether a number of free picks is too many, or too few where all must be taken. */
export function isOutside(taken: number, { least, most }: { least: number; most: number }, build: Build): boolean {
  return taken > most || (build.settings.spendAll && taken < Math.min(least, most));
}
