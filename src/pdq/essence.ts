/** Mote pools under PDQ, and what artifacts commit of them. All go by undamaged MODs. */
import type { Combatant, Quality, Use } from '../game/combatant.js';
import type { Kind, PoolFormula } from '../game/creation.js';
import type { Rules } from '../game/rules.js';
import { hasUse, modOf } from './qualities.js';

export interface MotePools {
  personal: number;
  peripheral: number;
  /** What the artifacts that she owns as Qualities commit. */
  attuned: number;
  /** What the others commit, for a scene. */
  borrowed: number;
  /** What both leave her to spend. */
  free: number;
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function modsOf({ qualities }: Combatant, use: Use): number[] {
  return qualities.filter((quality) => hasUse(quality, use)).map(({ rank }) => modOf(rank));
}

/** Whose formulas and whose way of being made are hers. The conversion has none for a spirit. */
export function kindOf(combatant: Combatant, { pdq }: Rules): Kind | null {
  const { type } = combatant;
  if (type === 'mortal' || type === 'extra')
    return modsOf(combatant, 'awakened').some((mod) => mod >= modOf(pdq.pools.awakenedAt)) ? 'awakened' : 'mortal';
  if (type === 'abyssal' || type === 'infernal') return 'solar';
  return type === 'spirit' ? null : type;
}

/** What her type's formulas come to, or null where it has none. */
export function formulaPoolsOf(combatant: Combatant, rules: Rules): Pick<MotePools, 'personal' | 'peripheral'> | null {
  const kind = kindOf(combatant, rules);
  if (kind === null || kind === 'mortal') return null;
  const { personal, peripheral } = rules.pdq.pools[kind];
  if (![personal, peripheral].flatMap(Object.values).some(Boolean)) return null;

  const best = (use: Use): number => modsOf(combatant, use).sort((a, b) => b - a)[0] ?? 0;
  const size = ({ base, essence, will, caste, awakened }: PoolFormula): number =>
    Math.max(
      0,
      base +
        essence * combatant.essence +
        will * sum(modsOf(combatant, 'will')) +
        caste * best('caste') +
        awakened * best('awakened'),
    );
  return { personal: size(personal), peripheral: size(peripheral) };
}

/** The motes that one Quality commits. A part of a mote counts as a whole one. */
export function attunementOf({ artifact, attune, rank }: Quality, { pdq }: Rules): number {
  if (artifact === 'no') return 0;
  const { motesPerMod, borrowedMultiple } = pdq.attunement;
  // 1.1 × 10 is a hair over 11 in floating point.
  const roundUp = (motes: number): number => Math.max(0, Math.ceil(motes - 1e-9));
  const owned = attune ?? roundUp(motesPerMod * modOf(rank));
  return artifact === 'borrowed' ? roundUp(borrowedMultiple * owned) : owned;
}

export function motePoolsOf(combatant: Combatant, rules: Rules): MotePools {
  const { motes, qualities } = combatant;
  const formula = motes === null ? formulaPoolsOf(combatant, rules) : null;
  const { personal, peripheral } = formula ?? { personal: motes ?? 0, peripheral: 0 };
  const [attuned, borrowed] = ['attuned', 'borrowed'].map((how) =>
    sum(qualities.filter(({ artifact }) => artifact === how).map((quality) => attunementOf(quality, rules))),
  );
  return { personal, peripheral, attuned, borrowed, free: Math.max(0, personal + peripheral - attuned - borrowed) };
}
