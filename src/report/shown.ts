import type { Variant } from '../game/variant.js';
import { sideNames } from './cast.js';

const MOST_SIDES = 30;

/** The sides that a report has room for. */
export function shownSides(variants: Variant[]): string[] {
  return sideNames(variants).slice(0, MOST_SIDES);
}
