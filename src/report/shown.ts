import type { Side, Variant } from '../game/variant.js';
import { sideNames } from './cast.js';

const MOST_SIDES = 30;

/** The sides that a report has room for. */
export function shownSides(variants: Variant[]): string[] {
  return sideNames(variants).slice(0, MOST_SIDES);
}

/** What is played over and over. */
export function playOf(variants: Variant[]): 'fight' | 'run' {
  return variants.some(({ scenes }) => scenes.length > 0) ? 'run' : 'fight';
}

/** The side that a run of scenes is about: the first of those that are in most of them. */
export function partyOf({ sides, scenes }: Variant): Side {
  const presence = ({ name }: Side): number => scenes.filter((scene) => scene.sides.includes(name)).length;
  return sides.reduce((party, side) => (presence(side) > presence(party) ? side : party));
}

export function hasFighting({ sides, scenes }: Variant): boolean {
  return scenes.length > 0 ? scenes.some(({ kind }) => kind === 'fight') : sides.length > 1;
}
