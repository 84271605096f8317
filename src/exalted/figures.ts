import { type Combatant, isMortal } from '../game/combatant.js';

/** The pools and DVs that a combatant's traits and gear come to, before any penalty. */
export interface Figures {
  joinBattle: number;
  attack: number;
  dodgeDV: number;
  parryDV: number;
  /** Attacks declared in each action. */
  flurry: number;
}

export function figuresOf(combatant: Combatant): Figures {
  const { traits, weapon, armor, essence, tactics } = combatant;
  const half = (pool: number): number => (isMortal(combatant) ? Math.floor(pool / 2) : Math.ceil(pool / 2));
  const skill = traits.dexterity + traits[weapon.ability] + traits.specialty;
  return {
    joinBattle: traits.wits + traits.awareness,
    attack: skill + weapon.accuracy,
    dodgeDV: half(traits.dexterity + traits.dodge + (essence >= 2 ? essence : 0)) - armor.mobility,
    parryDV: weapon.tags.includes('ranged') ? 0 : half(skill + weapon.defense),
    flurry: Math.min(tactics.flurry, weapon.rate),
  };
}
