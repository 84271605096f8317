/** Named sets of rules: the presets, and those that files list under `rules`. */
import { fold } from '../game/names.js';
import { type Place, type Problems, refuse } from '../game/problem.js';
import { applyEdit, type Edit, editsIn, rootOf } from './edit.js';
import { MOST } from './limits.js';
import { lookUp } from './lineage.js';
import { copy, emptyMapping, keyIn, keysOf, type Mapping, overlay, placeOf, put } from './read/document.js';
import type { Draft, VariantEntry } from './schema/scenario.js';

export class RuleSet {
  /** @param edits What its `set`, and that of each rule set that it extends, does outside the rules. */
  constructor(
    readonly rules: Draft['rules'],
    readonly edits: Edit[],
  ) {}

  /** Settings change at once, and other edits wait for a scenario to apply to. */
  edited(edit: Edit): RuleSet {
    if (rootOf(edit) !== 'rules') return new RuleSet(this.rules, [...this.edits, edit]);
    return new RuleSet(applyEdit({ rules: this.rules } as Draft, edit).rules, this.edits);
  }
}

/** A name as it is listed, and where. */
export interface Listed {
  name: string;
  place?: Place;
}

const BASE = 'core';

function isReference(entry: VariantEntry): boolean {
  return keysOf(entry).join() === 'extends';
}

/** One that changes something can't go by the name of what it extends. */
function nameOf(entry: VariantEntry): string {
  return entry.name ?? (isReference(entry) ? (entry.extends ?? BASE) : `${entry.extends ?? BASE}-variant`);
}

export function listedIn(entries: VariantEntry[]): Listed[] {
  return entries.map((entry, i) => ({ name: nameOf(entry), place: placeOf(entries, i) }));
}

/** The rule sets that a file defines. Each is settled here, so a later file that redefines `core` leaves them alone. */
export function defineRuleSets(
  entries: VariantEntry[],
  inherited: Mapping<RuleSet>,
  problems: Problems,
): Mapping<RuleSet> {
  const own = emptyMapping<VariantEntry>();
  listedIn(entries).forEach(({ name, place }, i) => {
    if (isReference(entries[i])) return;
    if (keyIn(own, name)) problems.add(`Two rule sets are called "${name}". Give each its own name.`, place);
    put(own, name, entries[i], { key: place });
  });

  function parentOf(name: string, children: string[]): RuleSet {
    const entry = own[name];
    const parent = entry.extends ?? (keyIn(inherited, name) ? name : BASE);
    const place = placeOf(entry, 'extends');
    const ownKey = fold(parent) === fold(name) ? undefined : keyIn(own, parent);
    if (ownKey !== undefined) {
      if (children.includes(ownKey))
        refuse(`"extends" goes round in a circle: ${[...children, name, ownKey].join(' → ')}.`, place);
      if (children.length === MOST.lineage) refuse(`"extends" can go through at most ${MOST.lineage} steps.`, place);
      return define(ownKey, [...children, name]);
    }
    if (keysOf(inherited).length === 0) return new RuleSet({}, []);
    const key =
      keyIn(inherited, parent) ?? lookUp(overlay<Mapping>(copy(own, [name]), inherited), parent, 'rule set', place);
    return inherited[key];
  }

  function define(name: string, children: string[]): RuleSet {
    const parent = parentOf(name, children);
    const rules = overlay(parent.rules, copy(own[name], ['name', 'extends', 'set']));
    return editsIn(own[name].set ?? {}).reduce((set, edit) => set.edited(edit), new RuleSet(rules, parent.edits));
  }

  const defined = emptyMapping<RuleSet>();
  // One that is broken still has its name, so that no second message says it is missing.
  for (const name of keysOf(own)) put(defined, name, problems.attempt(() => define(name, [])) ?? inherited[BASE], {});
  return defined;
}
