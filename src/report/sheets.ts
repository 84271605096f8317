import { WOUND_LEVELS } from '../game/combatant.js';
import { CHARM, type Sheet } from '../study/sheets.js';
import { table } from './table.js';

/** In the order in which they are shown. */
const LABELS: Record<string, string> = {
  type: 'type',
  essence: 'Essence',
  joinBattle: 'Join Battle pool',
  initiative: 'initiative MOD',
  attackPool: 'attack pool',
  attackMod: 'attack MOD',
  speed: 'Speed',
  attacks: 'attacks in an action',
  powerAttack: 'power attack MOD',
  damage: 'Strength + weapon damage',
  damageType: 'damage type',
  minimumDice: 'minimum damage dice',
  dodgeDV: 'Dodge DV',
  parryDV: 'Parry DV',
  defenseMod: 'defence MOD, Damage Ranks',
  failureDefenseMod: 'defence MOD, Failure Ranks',
  armorLike: 'armor-like MOD',
  bashingSoak: 'bashing soak',
  lethalSoak: 'lethal soak',
  aggravatedSoak: 'aggravated soak',
  hardness: 'hardness',
  ranks: 'ranks that she can lose',
  boxes: 'health levels',
  ...Object.fromEntries(WOUND_LEVELS.map((level) => [`boxes ${level}`, `  at ${level}`])),
  dying: 'dying levels',
  downAt: 'down at',
  deadAt: 'dead at, lethal',
  clotPool: 'clot pool, unhurt',
  motes: 'motes to spend',
  personal: '  personal pool',
  peripheral: '  peripheral pool',
  attuned: '  less attunement',
  weaponCharmDice: 'most Charm dice, weapon',
  dodgeCharmDice: 'most Charm dice, Dodge',
};

/** A table for each combatant, with a column for each variant. */
export function showSheets(sheets: Sheet[]): string {
  const names = [...new Set(sheets.map(({ combatant }) => combatant))];
  const tables = names.map((name) => {
    const own = sheets.filter(({ combatant }) => combatant === name);
    const charms = own.flatMap(({ figures }) => Object.keys(figures).filter((key) => key.startsWith(CHARM)));
    const rows = Object.entries({ ...LABELS, ...Object.fromEntries(charms.map((key) => [key, key])) })
      .filter(([key]) => own.some(({ figures }) => key in figures))
      .map(([key, label]) => [`  ${label}`, ...own.map(({ figures }) => String(figures[key] ?? '–'))]);
    return table([[name, ...own.map(({ variant }) => variant)], ...rows]);
  });
  return tables.join('\n\n');
}

export function warningsIn(sheets: Sheet[]): string[] {
  return [
    ...new Set(sheets.flatMap(({ combatant, warnings }) => warnings.map((warning) => `${combatant} ${warning}.`))),
  ];
}
