import type { Combatant, CombatantType, WoundLevel } from '../game/combatant.js';

interface OxBody {
  /** The boxes that one purchase may buy. The last is the default. */
  options: WoundLevel[][];
  /** Dying levels that each purchase adds. They are never multiplied. */
  dying: number;
  /** The lowest of these is the most purchases allowed. */
  limitedBy: ('resistance' | 'stamina' | 'essence')[];
}

const SOLAR: OxBody = { options: [[0], [1, 1], [1, 2, 2]], dying: 0, limitedBy: ['resistance'] };
const SPIRIT: OxBody = { options: [[1, 2]], dying: 0, limitedBy: ['essence'] };

export const OX_BODY: Partial<Record<CombatantType, OxBody>> = {
  solar: SOLAR,
  abyssal: SOLAR,
  lunar: {
    options: [
      [1, 1],
      [2, 2, 2, 2],
    ],
    dying: 2,
    limitedBy: ['stamina'],
  },
  sidereal: { options: [[0]], dying: 0, limitedBy: ['resistance'] },
  'dragon-blooded': { options: [[1, 2]], dying: 0, limitedBy: ['resistance'] },
  infernal: { options: [[2, 2, 2, 4]], dying: 0, limitedBy: ['stamina', 'resistance'] },
  spirit: SPIRIT,
  'god-blooded': SPIRIT,
};

/** How a combatant's purchases go past the rules. Designers test such builds, so these are no errors. */
export function oxBodyWarnings({ type, oxBody, traits, essence }: Combatant): string[] {
  const rule = OX_BODY[type];
  if (!rule) return oxBody.length > 0 ? [`has Ox-Body, which the rules don't offer to the type ${type}`] : [];
  const warnings: string[] = [];
  const most = Math.min(...rule.limitedBy.map((limit) => ({ ...traits, essence })[limit]));
  if (oxBody.length > most) {
    warnings.push(`has Ox-Body ×${oxBody.length}, but her ${rule.limitedBy.join(' and ')} would allow ${most}`);
  }
  const offered = rule.options.map(String);
  if (oxBody.some((boxes) => !offered.includes(String(boxes.toSorted())))) {
    warnings.push(`has Ox-Body boxes that the rules don't offer to the type ${type}`);
  }
  return warnings;
}
