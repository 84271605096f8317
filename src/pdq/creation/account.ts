/** A character, taken through the conversion's ten steps. */
import type { Character } from '../../game/creation.js';
import type { Rules } from '../../game/rules.js';
import { kindOf, sum } from '../essence.js';
import { background, greatCurse, motivation, pursuit } from './background.js';
import { buildOf, type Item, type Remark } from './build.js';
import { experience, xpAllowed } from './experience.js';
import { charms, motes, specialMoves } from './powers.js';
import { caste, pointsAllowed, qualities } from './qualities.js';

/** In the conversion's order, which numbers them from 1. */
const STEPS = [background, caste, pursuit, motivation, qualities, greatCurse, motes, charms, specialMoves, experience];

export interface Finding {
  step: number;
  sentence: string;
}

export interface Account {
  items: (Item & { step: number })[];
  points: { spent: number; favored: number; least: number; most: number };
  xp: { spent: number; total: number; left: number };
  /** She is legal if there are none. */
  broken: Finding[];
  /** What the conversion calls unusual, but doesn't forbid. */
  unusual: Finding[];
}

export function accountOf(character: Character, rules: Rules): Account {
  const { name, type } = character;
  const findings = (step: number, remarks: Remark[] = []): Finding[] =>
    remarks.flatMap((remark) =>
      remark ? { step, sentence: `${name} ${remark}${remark.endsWith('?') ? '' : '.'}` } : [],
    );

  const kind = type === 'extra' ? null : kindOf(character, rules);
  if (kind === null) {
    return {
      items: [],
      points: { spent: 0, favored: 0, least: 0, most: 0 },
      xp: { spent: 0, total: 0, left: 0 },
      broken: findings(1, [`is of the type ${type}, which the conversion has no steps for`]),
      unusual: [],
    };
  }

  const build = buildOf(character, kind, rules);
  const steps = STEPS.map((take, i) => ({ step: i + 1, ...take(build) }));
  const items = steps.flatMap(({ step, items }) => items.map((item) => ({ step, ...item })));
  const spent = sum(items.map(({ xp }) => xp));
  return {
    items,
    points: {
      spent: sum(items.map(({ points }) => points)),
      favored: sum(items.map(({ points, favored }) => (favored ? points : 0))),
      ...pointsAllowed(build),
    },
    xp: { spent, total: xpAllowed(build), left: xpAllowed(build) - spent },
    broken: steps.flatMap(({ step, broken }) => findings(step, broken)),
    unusual: steps.flatMap(({ step, unusual }) => findings(step, unusual)),
  };
}
