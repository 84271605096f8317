/** The phrases that accounts are written in. */
import type { Rank } from '../../game/combatant.js';

export function titled(rank: Rank): string {
  return rank[0].toUpperCase() + rank.slice(1);
}

export function some(count: number, one: string, several = `${one}s`): string {
  return `${count === 0 ? 'no' : count} ${count === 1 ? one : several}`;
}

export function allowance({ least, most }: { least: number; most: number }): string {
  if (most === 0) return 'none';
  return least >= most ? `${most}` : least === 0 ? `up to ${most}` : `${least} to ${most}`;
}

/** Their names in brackets, to follow a count of them. */
export function namely(things: { name: string }[]): string {
  return things.length > 0 ? ` (${things.map(({ name }) => name).join(', ')})` : '';
}
