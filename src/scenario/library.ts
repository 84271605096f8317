/** Everything that a scenario can name: the catalogue, then what its includes define, then its own. */
import { fold } from '../game/names.js';
import { Problems } from '../game/problem.js';
import { CHARMS } from './catalogue/charms.js';
import { COMBATANTS } from './catalogue/combatants.js';
import { ARMOR, WEAPONS } from './catalogue/gear.js';
import { PRESETS } from './catalogue/presets.js';
import type { Extending } from './lineage.js';
import { conform } from './read/conform.js';
import { copy, emptyMapping, keyIn, keysOf, type Mapping, overlay, placesOf, put, whenRead } from './read/document.js';
import { defineRuleSets, type RuleSet } from './rule-sets.js';
import { type Draft, type ScenarioFile, scenarioSchema } from './schema/scenario.js';

export type Library = Pick<Draft, 'weapons' | 'armor' | 'charms' | 'combatants'> & { rules: Mapping<RuleSet> };

const SHELVES = ['rules', 'weapons', 'armor', 'charms', 'combatants'] as const;

/** A definition hides an earlier one of its name, or builds on it if it `extends` that name. */
function shelve<T extends object>(earlier: Mapping<T>, own: Mapping<T> = {}): Mapping<T> {
  const shelf = copy(own);
  for (const key of keysOf(earlier)) {
    const ownKey = keyIn(own, key);
    if (ownKey === undefined) put(shelf, key, earlier[key], placesOf(earlier, key));
    else if (fold((own[ownKey] as Extending).extends ?? '') === fold(key)) {
      put(shelf, ownKey, overlay(earlier[key], copy(own[ownKey], ['extends'])), placesOf(own, ownKey));
    }
  }
  return shelf;
}

export function withFile(library: Library, file: ScenarioFile, problems: Problems): Library {
  return {
    rules: shelve(library.rules, defineRuleSets(file.rules ?? [], library.rules, problems)),
    weapons: shelve(library.weapons, file.weapons),
    armor: shelve(library.armor, file.armor),
    charms: shelve(library.charms, file.charms),
    combatants: shelve(library.combatants, file.combatants),
  };
}

function conformed(part: object): ScenarioFile {
  const problems = new Problems();
  const file = conform(part, scenarioSchema, { label: 'the catalogue', problems });
  problems.stopIfAny();
  return file ?? {};
}

/** A scenario uses few of the catalogue's entries, and conforming them all would slow every start. */
function stock<Shelf extends Exclude<keyof Library, 'rules'>>(shelf: Shelf, written: Mapping): Library[Shelf] {
  const entries = emptyMapping<object>();
  for (const [name, entry] of Object.entries(written))
    entries[name] = whenRead(() => conformed({ [shelf]: { [name]: entry } })[shelf]?.[name] ?? {});
  return entries;
}

let builtIn: Library | undefined;

export function catalogue(): Library {
  if (builtIn) return builtIn;
  const problems = new Problems();
  builtIn = {
    rules: defineRuleSets(PRESETS, {}, problems),
    weapons: stock('weapons', WEAPONS),
    armor: stock('armor', ARMOR),
    charms: stock('charms', CHARMS),
    combatants: stock('combatants', COMBATANTS),
  };
  problems.stopIfAny();
  return builtIn;
}

/** The libraries of two included files as one. Where they disagree, neither could be chosen safely. */
export function combine(first: Library, second: Library, clash: (name: string) => void): Library {
  const combined: Mapping<Mapping> = {};
  for (const shelf of SHELVES) {
    const stock: Mapping = catalogue()[shelf];
    const entries = copy<Mapping>(first[shelf]);
    const isStock = (entry: unknown, name: string): boolean => entry === stock[keyIn(stock, name) ?? name];
    for (const name of keysOf(second[shelf])) {
      const [held, entry] = [entries[keyIn(entries, name) ?? name], second[shelf][name]];
      if (isStock(entry, name) || held === entry) continue;
      if (held !== undefined && !isStock(held, name)) clash(name);
      put(entries, name, entry, placesOf(second[shelf], name));
    }
    combined[shelf] = entries;
  }
  return combined as Library;
}
