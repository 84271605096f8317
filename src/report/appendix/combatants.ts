/** Each combatant's derived figures, as a book would print her stat block. */
import { WOUND_LEVELS } from '../../game/combatant.js';
import type { Scenario } from '../../scenario/scenario.js';
import { CHARM, type Sheet, sheetsOf } from '../../study/sheets.js';
import { castOf } from '../cast.js';
import { counted, signed } from '../numbers.js';
import { listed, named, present, type Section, say, section, type Table, type Text, variant } from '../page/page.js';
import { warningsIn } from '../sheets.js';

type Figures = Sheet['figures'];

const joined = (...parts: (string | false)[]): string => present(parts).join(', ');
const mod = (figure: Figures[string]): string => signed(Number(figure));
const dice = (figure: Figures[string]): string => counted(Number(figure), 'die', 'dice');
const several = ({ attacks }: Figures): string | false => attacks !== 1 && `${attacks} attacks`;

/** Each line's label, the figure that it needs, and its text. */
const LINES: [string, string, (figures: Figures) => string][] = [
  ['Type', 'type', (f) => `${f.type}, Essence ${f.essence}`],
  ['Join Battle', 'joinBattle', (f) => dice(f.joinBattle)],
  ['Initiative', 'initiative', (f) => mod(f.initiative)],
  ['Attack', 'attackPool', (f) => joined(dice(f.attackPool), `Speed ${f.speed}`, several(f))],
  [
    'Attack MOD',
    'attackMod',
    (f) => joined(mod(f.attackMod), f.powerAttack !== 0 && `power ${mod(f.powerAttack)}`, several(f)),
  ],
  ['Damage', 'damage', (f) => `${f.damage}${String(f.damageType)[0].toUpperCase()}, at least ${dice(f.minimumDice)}`],
  ['DV', 'dodgeDV', (f) => `Dodge ${f.dodgeDV}, Parry ${f.parryDV}`],
  [
    'Defence MOD',
    'defenseMod',
    (f) =>
      joined(
        mod(f.defenseMod),
        f.failureDefenseMod !== f.defenseMod && `${mod(f.failureDefenseMod)} against Failure Ranks`,
        f.armorLike !== 0 && `armor-like ${mod(f.armorLike)}`,
      ),
  ],
  [
    'Soak',
    'lethalSoak',
    (f) =>
      joined(`${f.lethalSoak}L/${f.bashingSoak}B/${f.aggravatedSoak}A`, f.hardness !== 0 && `hardness ${f.hardness}`),
  ],
  ['Ranks', 'ranks', (f) => `${f.ranks} to lose, down at ${f.downAt}`],
  [
    'Track',
    'boxes',
    (f) =>
      joined(
        ...WOUND_LEVELS.map((level) => `boxes ${level}` in f && `${level.replace('-', '−')}×${f[`boxes ${level}`]}`),
      ),
  ],
  ['Health', 'boxes', (f) => `down at ${f.downAt}, dead at ${f.deadAt}`],
  ['Clot pool', 'clotPool', (f) => `${f.clotPool}`],
  ['Motes', 'motes', (f) => `${f.motes}`],
];

function charmsOf(figures: Figures): string {
  const charms = Object.entries(figures).filter(([key]) => key.startsWith(CHARM));
  return charms.map(([key, cost]) => `${key.slice(CHARM.length)} (${cost})`).join(', ');
}

/** A line for each value that the variants give it. One that they all agree on names none of them. */
function linesFor(label: string, sheets: Sheet[], textOf: (figures: Figures) => string): Text[][] {
  const texts = sheets.map(({ figures }) => textOf(figures));
  const distinct = [...new Set(texts)].filter(Boolean);
  return distinct.map((text, i) => {
    const under = sheets.filter((_, j) => texts[j] === text).map((sheet) => variant(sheet.variant));
    const isRest = i > 0 && i === distinct.length - 1 && under.length > 1 && texts.every(Boolean);
    const who = isRest ? 'the rest' : listed(under, ', ');
    return [i === 0 ? label : '', under.length < sheets.length ? say`${who}: ${text}` : text];
  });
}

function cardOf(name: string, all: Sheet[]): Table {
  const sheets = all.filter(({ combatant }) => combatant === name);
  return {
    kind: 'table',
    wordy: true,
    head: [named(name)],
    rows: [
      ...LINES.flatMap(([label, needs, textOf]) => linesFor(label, sheets, (f) => (needs in f ? textOf(f) : ''))),
      ...linesFor('Charms', sheets, charmsOf),
    ],
  };
}

export function combatants(
  scenario: Scenario,
  who = castOf(scenario.variants).cast.map(({ subject }) => subject),
): Section[] {
  const names = new Set(who);
  const sheets = sheetsOf(scenario).filter(({ combatant }) => names.has(combatant));
  const warnings = warningsIn(sheets).map((warning) => `Warning: ${warning}`);
  return section(
    'The combatants',
    { kind: 'cards', cards: [...names].map((name) => cardOf(name, sheets)) },
    warnings.length > 0 && { kind: 'list', items: warnings },
  );
}
