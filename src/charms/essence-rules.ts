import type { Fighter } from '../fight/fighter.js';
import type { Charm, Trigger } from '../game/charm.js';
import type { Combatant } from '../game/combatant.js';
import type { CharmLimit } from './combos.js';

/** What a system says of Essence, and of how Charms may be used together. */
export interface EssenceRules {
  /** Her motes, less those that her artifacts always commit. */
  pool(combatant: Combatant): number;
  /** The most dice that Charms may add to a roll of d10s. */
  mostDice(combatant: Combatant, attribute: number, ability: number): number;
  /** Whether a Charm counts against her limit, when it is used on this trigger. */
  isLimited(charm: Charm, combatant: Combatant, trigger: Trigger): boolean;
  limitFor(fighter: Fighter, charms: number): CharmLimit;
  /** What using a Combo costs. Strain is Failure Ranks, or bashing levels. */
  combo: { willpower: number; strain: number };
  /** The triggers on which she sees the roll before she pays for a reroll. */
  rerollsAfter: readonly Trigger[];
  /** The ticks before what is laid on a foe takes hold. */
  delay: number;
}
