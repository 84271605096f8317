/** The conversion's table of what XP buys. */
import { type Combatant, RANKS, type Rank } from '../../game/combatant.js';
import type { Price } from '../../game/creation.js';
import type { Rules } from '../../game/rules.js';
import { hasUse, modOf } from '../qualities.js';

/** Whether her Caste or Pursuit favours the Quality of this name. The Caste Quality never is, whatever she says. */
export function isFavored({ creation, qualities }: Combatant, quality: string | null): boolean {
  if (quality === null || !creation?.favored.includes(quality)) return false;
  return qualities.some((held) => held.name === quality && !hasUse(held, 'caste'));
}

function paid(price: Price, favored: boolean): number {
  return favored ? price.favored : price.full;
}

/**
 * The XP to raise a Quality one rank, or null at the top rank. Everyone is Average at what she has no Quality for,
 * so Average to Good is a new Quality, unless she `holds` it at Average already, as a God-Blooded does her heritage.
 */
export function rankPrice(from: Rank, favored: boolean, { pdq }: Rules, holds = false): number | null {
  if (RANKS.indexOf(from) >= RANKS.indexOf(pdq.topRank)) return null;
  const { newQuality, rank, rankAboveMaster } = pdq.creation.prices;
  if (from === 'average' && !holds) return paid(newQuality, favored);
  return paid(modOf(from) < modOf('master') ? rank : rankAboveMaster, favored);
}

/** @param favored Whether the Quality that it is attached to is. */
export function charmPrice(favored: boolean, { pdq }: Rules): number {
  return paid(pdq.creation.prices.charm, favored);
}

export function specialMovePrice(favored: boolean, { pdq }: Rules): number {
  return paid(pdq.creation.prices.specialMove, favored);
}

/** The XP for one more dot. */
export function essencePrice(current: number, { pdq }: Rules): number {
  const { base, perDot } = pdq.creation.prices.essence;
  return base + perDot * current;
}

export function comboPrice(charms: number, { pdq }: Rules): number {
  const { base, perCharm } = pdq.creation.prices.combo;
  return base + perCharm * charms;
}
