/** Mote pools, and the most dice that Charms may add, for each type. */
import { type Combatant, type CombatantType, isMortal } from '../game/combatant.js';

interface Inputs {
  essence: number;
  willpower: number;
  /** The best first. */
  virtues: number[];
}

interface Roll {
  attribute: number;
  ability: number;
  specialty: number;
  essence: number;
}

interface Exaltation {
  personal(inputs: Inputs): number;
  peripheral(inputs: Inputs): number;
  mostDice(roll: Roll): number;
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const SOLAR: Exaltation = {
  personal: ({ essence, willpower }) => 3 * essence + willpower,
  peripheral: ({ essence, willpower, virtues }) => 7 * essence + willpower + sum(virtues),
  mostDice: ({ attribute, ability }) => attribute + ability,
};

/** With no Essence pool, only a homebrew Charm could add dice, and no rule limits it. */
const MORTAL: Exaltation = { personal: () => 0, peripheral: () => 0, mostDice: () => UNCAPPED };
export const UNCAPPED = 100_000;

const EXALTATIONS: Record<CombatantType, Exaltation> = {
  solar: SOLAR,
  abyssal: SOLAR,
  infernal: SOLAR,
  lunar: {
    personal: ({ essence, willpower }) => essence + 2 * willpower,
    peripheral: ({ essence, willpower, virtues }) => 4 * essence + 2 * willpower + 4 * virtues[0],
    mostDice: ({ attribute }) => attribute,
  },
  sidereal: {
    personal: ({ essence, willpower }) => 2 * essence + willpower,
    peripheral: ({ essence, willpower, virtues }) => 6 * essence + willpower + sum(virtues),
    mostDice: ({ essence }) => essence,
  },
  'dragon-blooded': {
    personal: ({ essence, willpower }) => essence + willpower,
    peripheral: ({ essence, willpower, virtues }) => 4 * essence + willpower + virtues[0] + virtues[1],
    mostDice: ({ ability, specialty }) => ability + specialty,
  },
  spirit: { ...SOLAR, personal: ({ essence, willpower }) => 10 * essence + 5 * willpower, peripheral: () => 0 },
  'god-blooded': {
    personal: ({ essence, willpower, virtues }) => 5 * essence + 2 * willpower + sum(virtues),
    peripheral: () => 0,
    mostDice: ({ ability }) => ability,
  },
  mortal: MORTAL,
  extra: MORTAL,
};

export interface MotePools {
  personal: number;
  peripheral: number;
  /** What her artifacts commit. */
  attuned: number;
  /** What that leaves her to spend. */
  free: number;
}

export function motePoolsOf(combatant: Combatant): MotePools {
  const { type, motes, weapon, armor } = combatant;
  const inputs = { ...combatant, virtues: Object.values(combatant.virtues).sort((a, b) => b - a) };
  const personal = motes ?? EXALTATIONS[type].personal(inputs);
  const peripheral = motes === null ? EXALTATIONS[type].peripheral(inputs) : 0;
  const attuned = isMortal(combatant) && motes === null ? 0 : weapon.attune + armor.attune;
  return { personal, peripheral, attuned, free: Math.max(0, personal + peripheral - attuned) };
}

export function mostCharmDice(
  { type, essence, stats }: Combatant,
  attribute: number,
  ability: number,
  specialty = 0,
): number {
  return stats.charmDice ?? EXALTATIONS[type].mostDice({ attribute, ability, specialty, essence });
}
