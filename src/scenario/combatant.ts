/** From a combatant as she is written to the one that the engine meets. */
import {
  ATTRIBUTES,
  type Combatant,
  isMortal,
  type Quality,
  RANKS,
  type Tactics,
  TRAITS,
  type Traits,
  type WoundLevel,
} from '../game/combatant.js';
import { type Place, refuse } from '../game/problem.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { OX_BODY } from '../health/ox-body.js';
import { boxCounts } from '../health/track.js';
import { traitsFrom } from '../pdq/qualities.js';
import { armorInFull, finishArmor, finishWeapon, unarmed, weaponInFull } from './gear.js';
import { MOST } from './limits.js';
import { flatten, lookUp } from './lineage.js';
import { emptyMapping, keysOf, placeOf, placesOf } from './read/document.js';
import type { CombatantEntry } from './schema/combatant.js';
import type { Draft } from './schema/scenario.js';

const PLAIN_TRAITS = Object.fromEntries(
  TRAITS.map((trait) => [trait, ATTRIBUTES.some((name) => name === trait) ? 2 : 0]),
) as Traits;
const PLAIN_TACTICS: Tactics = { target: 'random', flurry: 1, absorb: 'spare-first', armorLikeAt: 'mod' };

export function asWritten(name: string, draft: Draft): CombatantEntry {
  return flatten(draft.combatants[name], draft.combatants, 'combatant');
}

function qualitiesOf({ qualities = {} }: CombatantEntry): Quality[] {
  return keysOf(qualities).map((name) => {
    const { rank, use = [] } = qualities[name];
    return {
      name,
      rank: rank ?? refuse(`The Quality "${name}" needs a rank.`, placesOf(qualities, name).key),
      use: [...use],
    };
  });
}

/** Her entry with every default filled in, in the shape that paths follow. */
export function combatantInFull(name: string, draft: Draft) {
  const entry = asWritten(name, draft);
  const type = entry.type ?? 'mortal';
  const implied = draft.rules.system === 'pdq' ? traitsFrom(qualitiesOf(entry)) : {};
  return {
    type,
    essence: entry.essence ?? (isMortal({ type }) ? 1 : 2),
    traits: { ...PLAIN_TRAITS, ...implied, ...entry.traits },
    qualities: entry.qualities ?? emptyMapping(),
    durable: entry.durable ?? false,
    oxBody: entry.oxBody ?? 0,
    weapon: weaponInFull(entry.weapon ?? unarmed(draft), draft),
    armor: armorInFull(entry.armor ?? {}, draft),
    wounds: { lethal: 0, bashing: 0, ...entry.wounds },
    tactics: { ...PLAIN_TACTICS, ...entry.tactics },
  };
}

function purchasesOf(entry: CombatantEntry): WoundLevel[][] {
  const { oxBody = 0, type = 'mortal' } = entry;
  if (Array.isArray(oxBody)) return oxBody.map((boxes) => [...boxes]);
  return Array.from({ length: oxBody }, () => {
    const cause = `The type ${type} has no standard Ox-Body. Give her another type, or list the boxes of each purchase, as in [[-1, -2]].`;
    return OX_BODY[type]?.options.at(-1) ?? refuse(cause, placeOf(entry, 'oxBody'));
  });
}

function absorbOf(entry: CombatantEntry): Tactics['absorb'] {
  const { absorb = PLAIN_TACTICS.absorb } = entry.tactics ?? {};
  if (!Array.isArray(absorb)) return absorb;
  return absorb.map((name, i) => lookUp(entry.qualities ?? {}, name, 'Quality of hers called', placeOf(absorb, i)));
}

/** Figures from the defaults alone would look like results, so someone written for the other system is refused. */
function checkSystem(entry: CombatantEntry, who: string, rules: Rules, place?: Place): void {
  const { traits = {}, qualities = {} } = entry;
  const has = { exalted: keysOf(traits).length > 0, pdq: keysOf(qualities).length > 0 };
  if (rules.system === 'exalted' && has.pdq && !has.exalted) {
    refuse(
      `${who} has Qualities but no traits, so she can't fight under Exalted rules. Give her traits, or use a pdq preset.`,
      place,
    );
  }
  if (rules.system !== 'pdq') return;
  if (has.exalted && !has.pdq) {
    refuse(
      `${who} has traits but no Qualities, so she can't fight under PDQ rules. Give her qualities, or use an Exalted preset.`,
      place,
    );
  }
  for (const { name, rank } of qualitiesOf(entry)) {
    if (RANKS.indexOf(rank) <= RANKS.indexOf(rules.pdq.topRank)) continue;
    refuse(
      `"${name}" is ${rank}, but one of the rule sets has no rank above ${rules.pdq.topRank}.`,
      placeOf(qualities[name], 'rank'),
    );
  }
}

export function resolveCombatant(name: string, draft: Draft, rules: Rules): Combatant {
  const entry = asWritten(name, draft);
  const full = combatantInFull(name, draft);
  const place = placesOf(draft.combatants, name).key;
  checkSystem(entry, `"${name}"`, rules, place);
  const combatant: Combatant = {
    ...full,
    name,
    qualities: qualitiesOf(entry),
    oxBody: purchasesOf(entry),
    weapon: finishWeapon(full.weapon),
    armor: finishArmor(full.armor),
    tactics: { ...full.tactics, absorb: absorbOf(entry) },
  };
  const boxes = boxCounts(combatant, rules).reduce((sum, count) => sum + count);
  if (usesTrack(rules) && boxes > MOST.boxes)
    refuse(`"${name}" would have ${boxes} health levels, but the most is ${MOST.boxes}.`, place);
  return combatant;
}
