/** From a combatant as she is written to the one that the engine meets. */
import {
  ATTRIBUTES,
  type Combatant,
  isMortal,
  type Quality,
  RANKS,
  TRAITS,
  type Traits,
  type WoundLevel,
} from '../game/combatant.js';
import { type Place, refuse } from '../game/problem.js';
import { recent } from '../game/recent.js';
import type { Rules } from '../game/rules.js';
import { OX_BODY } from '../health/ox-body.js';
import { formulaPoolsOf } from '../pdq/essence.js';
import { healingAttribute, neverMissed, traitsFrom } from '../pdq/qualities.js';
import { charmsInFull, resolveCharms, resolveCombos } from './charms.js';
import { checkBoxes, checkTrack } from './checks.js';
import { resolveCreation } from './creation.js';
import { armorInFull, finishArmor, finishWeapon, unarmed, weaponInFull } from './gear.js';
import { laidOver, lineOf } from './lineage.js';
import { emptyMapping, keysOf, placeOf, placesOf } from './read/document.js';
import type { CombatantEntry } from './schema/combatant.js';
import type { Draft } from './schema/scenario.js';
import { movesInFull, resolveSpecialMoves } from './special-moves.js';
import { resolveTactics, tacticsInFull } from './tactics.js';

const PLAIN_TRAITS = Object.fromEntries(
  TRAITS.map((trait) => [trait, ATTRIBUTES.some((name) => name === trait) ? 2 : 0]),
) as Traits;
const PLAIN_VIRTUES = { compassion: 3, conviction: 2, temperance: 2, valor: 2 };

/** So many combatants are remembered from one point of a study to the next. */
const CAST = 64;

/** It is the same object for as long as no edit touches her, or anyone whom she extends. */
const flattened = recent(CAST, laidOver<CombatantEntry>);

export function asWritten(name: string, { combatants }: Pick<Draft, 'combatants'>): CombatantEntry {
  return flattened(...lineOf(combatants[name], combatants, 'combatant'));
}

function qualitiesOf({ qualities = {} }: CombatantEntry): Quality[] {
  return keysOf(qualities).map((name) => {
    const { rank, use = [], artifact, attune = null } = qualities[name];
    if (attune !== null && artifact === undefined)
      refuse(
        `"attune" is for an artifact. Give "${name}" "artifact: true" as well.`,
        placeOf(qualities[name], 'attune'),
      );
    return {
      name,
      rank: rank ?? refuse(`The Quality "${name}" needs a rank.`, placesOf(qualities, name).key),
      use: [...use],
      artifact: artifact === true ? 'attuned' : artifact || 'no',
      attune,
    };
  });
}

/** Her entry with every default filled in, in the shape that paths follow. */
export function combatantInFull(entry: CombatantEntry, draft: Pick<Draft, 'rules' | 'weapons' | 'armor' | 'charms'>) {
  const type = entry.type ?? 'mortal';
  const implied = draft.rules.system === 'pdq' ? traitsFrom(qualitiesOf(entry)) : {};
  const traits = { ...PLAIN_TRAITS, ...implied, ...entry.traits };
  return {
    type,
    essence: entry.essence ?? (isMortal({ type }) ? 1 : 2),
    willpower: entry.willpower ?? 5,
    virtues: { ...PLAIN_VIRTUES, ...entry.virtues },
    traits,
    stats: entry.stats ?? {},
    motes: entry.motes,
    motesSpent: entry.motesSpent ?? 0,
    limit: entry.limit ?? 0,
    hearthstone: entry.hearthstone ?? true,
    charms: charmsInFull(entry.charms ?? {}, draft.charms, type),
    stunts: { 1: 0, 2: 0, 3: 0, ordinary: 0, exceptional: 0, ...entry.stunts },
    qualities: entry.qualities ?? emptyMapping(),
    ...movesInFull(entry),
    creation: typeof entry.creation === 'object' ? { earned: 0, ...entry.creation } : entry.creation,
    durable: entry.durable ?? false,
    oxBody: entry.oxBody ?? 0,
    weapon: weaponInFull(entry.weapon ?? unarmed(draft), draft),
    armor: armorInFull(entry.armor ?? {}, draft),
    wounds: { lethal: 0, bashing: 0, ...entry.wounds },
    tactics: tacticsInFull(entry, traits),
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

function stuntsOf({ stunts = {} }: CombatantEntry, place?: Place): number[] {
  if ((stunts[1] && stunts.ordinary) || (stunts[2] && stunts.exceptional))
    refuse('An ordinary stunt is one of 1 point, and an exceptional one of 2. Give each chance only once.', place);
  const chances = [stunts[1] || (stunts.ordinary ?? 0), stunts[2] || (stunts.exceptional ?? 0), stunts[3] ?? 0];
  return chances[0] + chances[1] + chances[2] > 1 + 1e-9
    ? refuse('The chances of her stunts add up to more than 100%.', place)
    : chances;
}

/** Only the keys that have a value, so that they can be spread over others. */
function given<T extends object>(some: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(Object.entries(some).filter(([, value]) => value !== undefined)) as T as never;
}

/** Figures from the defaults alone would look like results, so someone written for the other system is refused. */
function checkSystem(entry: CombatantEntry, who: string, rules: Rules, place?: Place): void {
  const { traits = {}, stats = {}, qualities = {} } = entry;
  const has = { exalted: keysOf(traits).length + keysOf(stats).length > 0, pdq: keysOf(qualities).length > 0 };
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

const OTHER_SYSTEMS_TACTICS = { pdq: ['willpower', 'aim', 'finish'], exalted: ['flipOut', 'cagey'] } as const;

/** Figures that left these out would look like figures that had them. */
function checkTactics({ name, tactics }: Combatant, { system }: Rules, place?: Place): void {
  const unplayed = OTHER_SYSTEMS_TACTICS[system].find((tactic) => tactics[tactic] !== 0);
  if (unplayed === undefined) return;
  const [only, here] = system === 'pdq' ? ['Exalted', 'PDQ'] : ['PDQ', 'Exalted'];
  refuse(
    `"${name}" has the tactic "${unplayed}", which only the ${only} rules play. Clear it in the ${here} variant's "set".`,
    place,
  );
}

function checkPool(combatant: Combatant, rules: Rules, place?: Place): void {
  const { name, type, charms, motes } = combatant;
  const spends = charms.some(({ cost, trigger }) => cost.motes > 0 && trigger.length > 0);
  if (spends && motes === null && !isMortal(combatant) && formulaPoolsOf(combatant, rules) === null)
    refuse(`The conversion gives no mote pool for the type ${type}. Give "${name}" her "motes".`, place);
}

/** It is given only the parts of a draft that bear on her, so that an edit to any other leaves her as she was. */
function resolveAfresh(
  name: string,
  place: Place | undefined,
  entry: CombatantEntry,
  rules: Rules,
  weapons: Draft['weapons'],
  armor: Draft['armor'],
  charms: Draft['charms'],
  inScenes: boolean,
): Combatant {
  const { spiritForm: _, ...full } = combatantInFull(entry, { rules, weapons, armor, charms });
  checkSystem(entry, `"${name}"`, rules, place);
  if (entry.health) checkTrack(entry.health, placeOf(entry, 'health'));
  const { damageType, overwhelming, speed, rate, hardness, ...stats } = full.stats;
  const { motes } = full;
  const combatant: Combatant = {
    ...full,
    name,
    qualities: qualitiesOf(entry),
    specialMoves: resolveSpecialMoves(entry),
    creation: resolveCreation(entry),
    oxBody: purchasesOf(entry),
    weapon: { ...finishWeapon(full.weapon), ...given({ damageType, overwhelming, speed, rate }) },
    armor: { ...finishArmor(full.armor), ...given({ hardness }) },
    stats,
    staunching:
      rules.system === 'pdq' && entry.traits?.strength === undefined ? healingAttribute(qualitiesOf(entry)) : null,
    health: entry.health ?? null,
    motes: typeof motes === 'object' ? (motes.personal ?? 0) + (motes.peripheral ?? 0) : (motes ?? null),
    charms: [],
    combos: resolveCombos(entry.combos ?? [], full.charms),
    stunts: stuntsOf(entry, placeOf(entry, 'stunts')),
    tactics: resolveTactics(full.tactics, entry),
  };
  if (inScenes && combatant.tactics.absorb === 'spare-first')
    combatant.tactics.absorb = neverMissed(combatant.qualities);
  // A Charm's figures may be formulas over the rest of her.
  combatant.charms = resolveCharms(full.charms, combatant, rules);
  checkTactics(combatant, rules, place);
  if (rules.system === 'pdq') checkPool(combatant, rules, place);
  checkBoxes(combatant, rules, place);
  return combatant;
}

const resolved = recent(CAST, resolveAfresh);

export function resolveCombatant(name: string, draft: Draft): Combatant {
  const { combatants, rules, weapons, armor, charms, scenes } = draft;
  const place = placesOf(combatants, name).key;
  return resolved(
    name,
    place,
    asWritten(name, draft),
    rules as Rules,
    weapons,
    armor,
    charms,
    keysOf(scenes).length > 0,
  );
}
