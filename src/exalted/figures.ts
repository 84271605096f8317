import { type Combatant, isMortal } from '../game/combatant.js';
import { mostCharmDice } from './essence.js';

/** The pools and DVs that a combatant's traits and gear come to, before any penalty. */
export interface Figures {
  joinBattle: number;
  attack: number;
  dodgeDV: number;
  parryDV: number;
  /** What she can parry: a bow nothing, and bare hands only close bashing attacks. */
  parries: 'all' | 'blunt' | 'nothing';
  /** The most attacks that she declares in an action. */
  flurry: number;
  /** The most dice that Charms add to her attack or her Parry, and to her Dodge. */
  weaponCharmDice: number;
  dodgeCharmDice: number;
}

export function figuresOf(combatant: Combatant): Figures {
  const { traits, weapon, armor, essence, tactics, stats } = combatant;
  const half = (pool: number): number => (isMortal(combatant) ? Math.floor(pool / 2) : Math.ceil(pool / 2));
  const skill = traits.dexterity + traits[weapon.ability] + traits.specialty;
  const hindrance = weapon.tags.includes('ranged') ? 'nothing' : weapon.tags.includes('natural') ? 'blunt' : 'all';
  const parries = stats.parryDV === undefined ? hindrance : 'all';
  return {
    joinBattle: stats.joinBattle ?? traits.wits + traits.awareness,
    attack: stats.attack ?? skill + weapon.accuracy,
    dodgeDV: stats.dodgeDV ?? half(traits.dexterity + traits.dodge + (essence >= 2 ? essence : 0)) - armor.mobility,
    parryDV: stats.parryDV ?? (parries === 'nothing' ? 0 : half(skill + weapon.defense)),
    parries,
    flurry: tactics.flurry === 'best' ? weapon.rate : Math.min(tactics.flurry, weapon.rate),
    weaponCharmDice: mostCharmDice(combatant, traits.dexterity, traits[weapon.ability], traits.specialty),
    dodgeCharmDice: mostCharmDice(combatant, traits.dexterity, traits.dodge),
  };
}
