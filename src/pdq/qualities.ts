/** What a character's Qualities mean in a fight. */
import { type Combatant, isMortal, type Quality, RANKS, type Rank, type Traits, type Use } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';

export const POOR = -2;
/** One rank, or one shift. */
export const STEP = 2;

export function modOf(rank: Rank): number {
  return POOR + STEP * RANKS.indexOf(rank);
}

export function rankOf(mod: number): Rank {
  return RANKS[(mod - POOR) / STEP];
}

/** A task is won without a roll by a Quality of a higher rank than its difficulty. */
export function outranks(mod: number, targetNumber: number, rules: PdqRules): boolean {
  return mod > targetNumber - rules.targetNumber;
}

export function hasUse(quality: Quality, ...uses: Use[]): boolean {
  return quality.use.some((use) => uses.includes(use));
}

export function attacksWith(quality: Quality): boolean {
  return hasUse(quality, 'attack', 'power-attack');
}

/** Toughness counts against Failure Ranks for all, but against Damage Ranks only for the durable. */
export function defendsWith(quality: Quality, withToughness: boolean): boolean {
  return hasUse(quality, 'defense', 'armor', 'armor-like') || (withToughness && hasUse(quality, 'toughness'));
}

/** A borrowed artifact's ranks aren't hers to lose. */
export function isOwned({ artifact }: Quality): boolean {
  return artifact !== 'borrowed';
}

export function isDurable(combatant: Combatant): boolean {
  return combatant.durable || !isMortal(combatant);
}

/** How much a Quality does in a fight. The least useful ones are given up first. */
export function worthOf(quality: Quality): number {
  const merits = [
    attacksWith(quality),
    defendsWith(quality, true),
    hasUse(quality, 'power-attack'),
    hasUse(quality, 'armor-like'),
  ];
  return merits.filter(Boolean).length;
}

/** The names of those that neither this fight nor a later scene is likely to need. */
export function neverMissed(qualities: Quality[]): string[] {
  return qualities
    .filter((quality) => worthOf(quality) === 0 && !hasUse(quality, 'healing', 'caste', 'initiative'))
    .map(({ name }) => name);
}

/** How many ranks above Average her best Quality of a use is, if she has one. */
function ranksOf(qualities: Quality[], use: Use): number | null {
  const mods = qualities.filter((quality) => hasUse(quality, use)).map((quality) => modOf(quality.rank));
  return mods.length > 0 ? Math.max(...mods) / STEP : null;
}

/** The Attributes with which a healer gives first aid. */
export function healingAttribute(qualities: Quality[]): number | null {
  const healing = ranksOf(qualities, 'healing');
  return healing === null ? null : 2 + healing;
}

/** The traits that the health track needs, for a character who gives only Qualities. */
export function traitsFrom(qualities: Quality[]): Partial<Traits> {
  const [might, toughness] = [ranksOf(qualities, 'might') ?? 0, ranksOf(qualities, 'toughness') ?? 0];
  const dots = healingAttribute(qualities);
  return {
    strength: 2 + might,
    stamina: 2 + toughness,
    resistance: 1 + toughness,
    ...(dots !== null && { medicine: dots - 1, perception: dots, wits: dots, dexterity: dots }),
  };
}
