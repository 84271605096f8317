/** What comes with Unbowed, as tables. */

import { stringify } from 'yaml';
import { CHARMS } from '../scenario/catalogue/charms.js';
import { ARROWS, MATERIALS, type Refit } from '../scenario/catalogue/gear.js';
import { PRESET_SUMMARIES } from '../scenario/catalogue/presets.js';
import { armorInFull, finishArmor, finishWeapon, weaponInFull } from '../scenario/gear.js';
import { catalogue } from '../scenario/library.js';
import { flatten } from '../scenario/lineage.js';
import { keysOf } from '../scenario/read/document.js';
import { METRICS } from '../stats/metrics.js';
import { signed } from './numbers.js';

export type Rows = (string | number)[][];

function weapons(): Rows {
  const library = catalogue();
  const rows = keysOf(library.weapons).map((name) => {
    const { speed, accuracy, damage, damageType, overwhelming, defense, rate, attune, ability, tags } = finishWeapon(
      weaponInFull({ extends: name }, library),
    );
    const rating = `${damage}${damageType[0].toUpperCase()}${overwhelming > 1 ? `/${overwhelming}` : ''}`;
    return [
      name,
      speed,
      signed(accuracy),
      rating,
      tags.includes('ranged') ? '' : signed(defense),
      rate,
      attune || '',
      [ability, ...tags].join(', '),
    ];
  });
  return [['', 'speed', 'accuracy', 'damage', 'defense', 'rate', 'attune', ''], ...rows];
}

function armor(): Rows {
  const library = catalogue();
  const rows = keysOf(library.armor).map((name) => {
    const { lethal, bashing, hardness, mobility, attune } = finishArmor(armorInFull({ extends: name }, library));
    return [name, lethal, bashing, hardness, -mobility, attune || ''];
  });
  return [['', 'lethal', 'bashing', 'hardness', 'mobility', 'attune'], ...rows];
}

function refits(table: Record<string, Refit>): Rows {
  return Object.entries(table).map(([name, { tags = [], ...bonuses }]) => [
    name,
    [...Object.entries(bonuses).map(([figure, bonus]) => `${signed(bonus)} ${figure}`), ...tags].join(', '),
  ]);
}

/** The short form in which a scenario would write it. */
function inline(value: unknown): string {
  return stringify(value, { collectionStyle: 'flow', lineWidth: 0 })
    .trim()
    .replace(/^\{ | \}$/g, '');
}

function combatants(): Rows {
  const library = catalogue();
  return keysOf(library.combatants).map((name) => {
    const { type = 'mortal', weapon, charms = {} } = flatten(library.combatants[name], library.combatants, 'combatant');
    return [name, type, weapon?.extends ?? '', keysOf(charms).join(', ')];
  });
}

export const LISTINGS = {
  rules: () => Object.entries(PRESET_SUMMARIES),
  weapons,
  materials: () => refits(MATERIALS),
  arrows: () => refits(ARROWS),
  armor,
  charms: () => Object.entries(CHARMS).map(([name, charm]) => [name, inline(charm)]),
  combatants,
  metrics: () => METRICS.map(({ name, scope, label }) => [name, scope, label]),
} satisfies Record<string, () => Rows>;
