/** From Charms as they are written to those that the engine meets. */
import { compile } from '../charms/expression.js';
import { FIXED_FACTS, NAMES } from '../charms/situation.js';
import { figuresOf } from '../exalted/figures.js';
import { type Charm, EFFECTS, type Effect, type Expression, type Trigger } from '../game/charm.js';
import type { Combatant, CombatantType } from '../game/combatant.js';
import { suggest } from '../game/names.js';
import { type Place, Problems, refuse } from '../game/problem.js';
import { recent } from '../game/recent.js';
import type { Rules } from '../game/rules.js';
import { modOf } from '../pdq/qualities.js';
import { checkCharm } from './charm-checks.js';
import { MOST } from './limits.js';
import { laidOver, lineOf, lookUp, qualityCalled } from './lineage.js';
import { parseExpression } from './read/condition.js';
import { copy, emptyMapping, keyIn, keysOf, type Mapping, overlay, placeOf, placesOf, put } from './read/document.js';
import type { CharmEntry, EffectEntry } from './schema/charm.js';

const IN_AN_ATTACK: Trigger[] = ['attack', 'hit', 'defense', 'struck'];

/** @param triggers When it is asked. A tactic that isn't about one roll is asked on her turn. */
export function conditionFrom(text: string, triggers: Trigger[], place?: Place, afterRoll = false): Expression {
  const onlyOn = (...some: Trigger[]): boolean => triggers.every((trigger) => some.includes(trigger));
  const objection = (name: string): string | undefined => {
    if (name.startsWith('attack.') && !onlyOn(...IN_AN_ATTACK))
      return `${name} is known only on the triggers ${IN_AN_ATTACK.join(', ')}.`;
    if (name === 'attack.margin' && !onlyOn('hit', 'struck', ...(afterRoll ? (['attack', 'defense'] as const) : [])))
      return `${name} is known only after the roll.`;
    if (name.startsWith('patient.') && !onlyOn('aid', 'clot'))
      return `${name} is known only on the triggers aid and clot.`;
    return undefined;
  };
  return parseExpression(text, { names: Object.keys(NAMES), objection }, place);
}

/** A Charm laid over all that it extends, with its terms for this type. One with no trigger extends its namesake. */
export function charmInFull(
  name: string,
  own: Mapping<CharmEntry>,
  table: Mapping<CharmEntry>,
  type?: CombatantType,
): CharmEntry {
  const entry = copy(own[name]);
  const place = placesOf(own, name).key;
  if (own !== table && entry.extends === undefined && entry.trigger === undefined) {
    if (!keyIn(table, name) && entry.effect) refuse(`"${name}" needs a "trigger".`, place);
    // One that names only its Quality is for the story, unless it looks like a slip for one that fights use.
    const isIdle = entry.quality !== undefined && !keyIn(table, name) && !suggest(name, keysOf(table)).endsWith('?');
    if (!isIdle) put(entry, 'extends', name, { value: place });
  }
  const forType = (layer: CharmEntry): CharmEntry => overlay(layer, (type && layer.byType?.[type]) ?? {});
  const defaults: CharmEntry = {
    cost: { motes: 0, willpower: 0, health: 0 },
    effect: {},
    upTo: 1,
    lasts: 0,
    speed: 0,
    essence: 1,
  };
  return overlay(defaults, laidOver(...lineOf(entry, table, 'Charm').map(forType)));
}

export const charmsInFull = recent(16, (own: Mapping<CharmEntry>, table: Mapping<CharmEntry>, type: CombatantType) => {
  const charms = emptyMapping<CharmEntry>();
  for (const name of keysOf(own)) put(charms, name, charmInFull(name, own, table, type), placesOf(own, name));
  return charms;
});

const FORMULA_NAMES: Record<string, (combatant: Combatant) => number> = {
  ...Object.fromEntries(Object.entries(FIXED_FACTS).map(([name, read]) => [`self.${name}`, read])),
  'self.charmDice': (combatant) => Math.min(MOST.figure, figuresOf(combatant).weaponCharmDice),
};

function amountOf(holder: object, key: string, combatant: Combatant): number {
  const written = (holder as Mapping<number | string>)[key];
  if (typeof written === 'number') return written;
  const place = placeOf(holder, key);
  const amount = Math.floor(
    compile(parseExpression(written, { names: Object.keys(FORMULA_NAMES) }, place), FORMULA_NAMES)(combatant),
  );
  return Math.abs(amount) <= MOST.figure
    ? amount
    : refuse(`This comes to ${amount} for "${combatant.name}", but the most is ${MOST.figure}.`, place);
}

const NEVER_NEGATIVE = ['extraMargin', 'lessDamage', 'lessDice', 'attacks', 'lessActionPenalty', 'discount', 'heal'];

function effectFrom(entry: EffectEntry, combatant: Combatant): Partial<Effect> {
  const parts = (keysOf(entry) as (keyof Effect)[]).map((key) => {
    if (typeof EFFECTS[key].none !== 'number') return [key, entry[key]];
    const amount = amountOf(entry, key, combatant);
    return [key, NEVER_NEGATIVE.includes(key) ? Math.max(0, amount) : amount];
  });
  return Object.fromEntries(parts.filter(([, value]) => value));
}

/** Whether a reroll on these triggers is asked for after the roll. */
function seesRoll(triggers: Trigger[], { system, pdq }: Rules): boolean {
  return system === 'pdq' ? pdq.charms.reroll === 'after' : !triggers.includes('defense');
}

function resolveCharm(name: string, entry: CharmEntry, combatant: Combatant, rules: Rules, place?: Place): Charm {
  const { trigger = [], cost, lasts = 0, speed = 0 } = entry;
  const effect = effectFrom(entry.effect ?? {}, combatant);
  const qualities = Object.fromEntries(combatant.qualities.map((quality) => [quality.name, quality]));
  const charm: Charm = {
    name,
    trigger: [...new Set(trigger)],
    cost: { motes: 0, willpower: 0, health: 0, ...cost },
    effect,
    foe: entry.foe ? effectFrom(entry.foe, combatant) : null,
    upTo:
      entry.upTo === 'cap' ? MOST.figure : entry.upTo === 'mod' ? modOf('epic') : amountOf(entry, 'upTo', combatant),
    byMod: entry.upTo === 'mod',
    lasts,
    speed,
    with: entry.with ?? 'either',
    if:
      entry.if === undefined
        ? null
        : conditionFrom(entry.if, trigger, placeOf(entry, 'if'), effect.reroll && seesRoll(trigger, rules)),
    excellency: entry.excellency ?? false,
    reflexive: entry.reflexive ?? trigger.every((on) => on === 'defense' || on === 'struck' || on === 'clot'),
    uncapped: entry.uncapped ?? false,
    unlimited: entry.unlimited ?? false,
    quality: entry.quality === undefined ? null : qualityCalled(entry.quality, qualities, placeOf(entry, 'quality')),
    essence: entry.essence ?? 1,
    knack: entry.knack ?? false,
  };
  checkCharm(charm, entry, rules, place);
  return charm;
}

export function resolveCharms(full: Mapping<CharmEntry>, combatant: Combatant, rules: Rules): Charm[] {
  const played = keysOf(full).filter((name) => [rules.system, 'both'].includes(full[name].system ?? 'both'));
  return new Problems().map(played, (name) =>
    resolveCharm(name, full[name], combatant, rules, placesOf(full, name).key),
  );
}

export function resolveCombos(combos: string[][], charms: Mapping<CharmEntry>): string[][] {
  if (combos.length > MOST.combos) refuse(`She can know at most ${MOST.combos} Combos.`, placeOf(combos, MOST.combos));
  return combos.map((names) => names.map((name, i) => lookUp(charms, name, 'Charm of hers called', placeOf(names, i))));
}
