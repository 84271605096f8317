import { InputError } from '../../src/game/problem.js';
import { playBatch } from '../../src/run/batch.js';
import { parseScenario } from '../../src/scenario/scenario.js';
import { rowsOf } from '../../src/stats/rows.js';
import { merge, NO_FIGHTS } from '../../src/stats/tally.js';

/** A scenario from an object or from YAML. `files` are those that it may include. */
export function scenarioOf(document, { files = {}, ...options } = {}) {
  const text = typeof document === 'string' ? document : JSON.stringify(document);
  return parseScenario({ name: 'test.yaml', text }, { ...options, includer: (name) => ({ name, text: files[name] }) });
}

/** Each combatant on a side of her own name. */
export function freeForAll(combatants, rules = 'core', more = {}) {
  return {
    rules,
    combatants,
    sides: Object.fromEntries(Object.keys(combatants).map((name) => [name, [name]])),
    ...more,
  };
}

export function variantOf(document, options) {
  return scenarioOf(document, options).variants[0];
}

export function combatantsOf(variant) {
  return Object.fromEntries(
    variant.sides.flatMap(({ groups }) => groups.map(({ combatant }) => [combatant.name, combatant])),
  );
}

/** One combatant, with the rules that she is under. */
export function alone(entry, rules = 'core') {
  const variant = variantOf(freeForAll({ one: entry }, rules));
  return { combatant: combatantsOf(variant).one, rules: variant.rules };
}

export function problemsIn(document, options) {
  try {
    scenarioOf(document, options);
  } catch (error) {
    if (error instanceof InputError) return error.message.split('\n');
    throw error;
  }
  return [];
}

export function tallyOf(variants, fights, { seed = 1, first = 1 } = {}) {
  return merge(NO_FIGHTS, playBatch({ variants, seed, first, fights }));
}

/** Runs in this thread. `row('dawn.down')` is of the first variant, unless another is named. */
export function simulate(document, fights, { seed, ...options } = {}) {
  const { variants } = document.variants ? document : scenarioOf(document, options);
  const { rows, differences } = rowsOf(variants, tallyOf(variants, fights, { seed }));
  const named = (among, name, variant) => {
    const matches = among.filter((row) => [row.subject, row.metric].filter(Boolean).join('.') === name);
    return variant ? matches.find((row) => row.variant === variant) : matches[0];
  };
  return {
    rows,
    differences,
    row: (name, variant) => named(rows, name, variant),
    difference: (name, variant) => named(differences, name, variant),
  };
}

/** How many standard errors a row is from a known value. */
export function errorsFrom({ value, low, high }, expected) {
  return Math.abs(value - expected) / ((expected > value ? high - value : value - low) / 1.96 || Number.MIN_VALUE);
}
