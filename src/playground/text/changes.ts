/** What the controls do to a scenario's text. */
import { isMap, isSeq, YAMLMap, type YAMLSeq } from 'yaml';
import { WOUND_LEVELS } from '../../game/combatant.js';
import { findName, fold } from '../../game/names.js';
import { asWritten } from '../../scenario/combatant.js';
import { unarmed } from '../../scenario/gear.js';
import { keysOf } from '../../scenario/read/document.js';
import { DEFAULT_RULES, type Scenario } from '../../scenario/scenario.js';
import type { Draft } from '../../scenario/schema/scenario.js';
import { Manuscript, textOf } from './manuscript.js';
import { plainDraft } from './panel.js';

export type Change =
  /** The path is one that `--set` takes, and begins with `variants`, `combatants` or `sides`. */
  | { kind: 'set'; path: string[]; value: string }
  | { kind: 'learn' | 'forget'; combatant: string; charm: string }
  /** `reset` makes it the preset of its name again, and `promote` makes it the baseline. */
  | { kind: 'add' | 'drop' | 'copy' | 'reset' | 'promote'; variant: string };

class Editor {
  readonly text: Manuscript;
  private readonly draft: Draft;
  private readonly variants: string[];

  constructor(text: string, scenario: Scenario) {
    this.text = new Manuscript(text);
    this.draft = plainDraft(scenario, scenario.variants[0]);
    this.variants = scenario.variants.map(({ name }) => name);
  }

  apply(change: Change): void {
    if (change.kind === 'set') {
      const [table, name, ...keys] = change.path;
      if (table === 'variants') this.setRule(name, keys, change.value);
      else if (table === 'sides') this.setHeadCount(name, keys[0], change.value);
      else this.setTrait(name, keys, change.value);
    } else if ('charm' in change) this[change.kind](change.combatant, change.charm);
    else this.rearrange(change.kind, change.variant);
  }

  /** The controls lag behind the text, so a second click may name what the first has removed. */
  isStale(change: Change): boolean {
    if (change.kind === 'set') return change.path[0] === 'variants' && !this.variants.includes(change.path[1]);
    if ('variant' in change) return change.kind !== 'add' && !this.variants.includes(change.variant);
    const { charms = {} } = asWritten(change.combatant, this.draft);
    return change.kind === 'forget' && !findName(change.charm, keysOf(charms));
  }

  private rearrange(how: Extract<Change, { variant: string }>['kind'], name: string): void {
    const { text } = this;
    const list = this.rules();
    const at = this.variants.indexOf(name);
    if (how === 'add') list.add(text.node(name));
    if (how === 'drop') text.remove(list, at);
    if (how === 'reset') list.items[at] = text.succeeding(list.items[at], text.node(name));
    if (how === 'promote') list.items.unshift(...list.items.splice(at, 1));
    if (how === 'copy') {
      const names = this.variants.map((_, i) => `house-rule-${i + 2}`);
      const unused = ['house-rule', ...names].find((candidate) => !findName(candidate, this.variants));
      list.flow = false;
      list.add(text.node({ name: unused, extends: name }));
    }
  }

  private rules(): YAMLSeq {
    const list = this.text.list(this.text.root, 'rules');
    if (list.items.length === 0) for (const { name } of DEFAULT_RULES) list.add(this.text.node(name));
    return list;
  }

  private setRule(variant: string, keys: string[], value: string): void {
    const { text } = this;
    const list = this.rules();
    const at = this.variants.indexOf(variant);
    const written = text.resolved(list.items[at]);
    // With a name and no `extends`, it builds on the rule set of that name.
    const isReference = !isMap(written) || (written.items.length === 1 && text.peek(written, 'extends'));
    if (isReference || written !== list.items[at]) {
      list.items[at] = text.succeeding(list.items[at], isReference ? text.node({ name: variant }) : text.copy(written));
      list.flow = false;
    }
    const entry = list.items[at] as YAMLMap;
    // Its `set` has the last word.
    const path = ['rules', ...keys].join('.');
    this.write(entry, text.peek(text.peek(entry, 'set'), path) ? ['set', path] : keys, value);
  }

  private setHeadCount(side: string, member: string, count: string): void {
    const { text } = this;
    const sides = this.open(text.root, 'sides');
    const members = this.draft.sides[side];
    if (!isMap(text.own(sides, side))) text.put(sides, side, text.node(members));
    this.write(sides, [side, member], count);
  }

  private setTrait(name: string, keys: string[], value: string): void {
    const { text } = this;
    const her = this.combatant(name);
    const { weapon, oxBody, stats } = asWritten(name, this.draft);
    const [part] = keys;
    if (part === 'weapon' && keys.length > 1 && !weapon) text.put(her, part, text.node(unarmed(this.draft)));
    if (keys[1] === 'soak' && !isMap(text.peek(text.peek(her, part), 'soak')))
      text.put(this.open(her, part), 'soak', text.node(stats?.soak ?? {}));
    if (part === 'oxBody' && Array.isArray(oxBody) && /^\d{1,4}$/.test(value) && oxBody.length > 0) {
      // Purchases that she chose stay, and one more is like her last.
      const boxes = Array.from({ length: Number(value) }, (_, i) => oxBody[i] ?? oxBody[oxBody.length - 1]);
      text.put(her, part, text.node(boxes.map((purchase) => purchase.map((level) => WOUND_LEVELS[level]))));
    } else if (part === 'qualities') {
      // A bare rank is the same as a map with only that in it.
      const qualities = this.open(her, part);
      this.write(qualities, isMap(text.peek(qualities, keys[1])) ? keys.slice(1) : [keys[1]], value);
    } else this.write(her, keys, value);
  }

  private learn(name: string, charm: string): void {
    const { text } = this;
    const her = this.combatant(name);
    const own = text.own(her, 'charms');
    const inherits = !own && keysOf(asWritten(name, this.draft).charms ?? {}).length > 0;
    if (isMap(own) || inherits) text.put(this.open(her, 'charms'), charm, text.node({}));
    else text.list(her, 'charms').add(text.node(charm));
  }

  private forget(name: string, charm: string): void {
    const { text } = this;
    const her = this.combatant(name);
    const own = text.own(her, 'charms');
    const isIt = (node: unknown): boolean =>
      fold(textOf(text.peek(node, 'name') ?? text.peek(node, 'extends') ?? text.resolved(node))) === fold(charm);
    const { charms = {}, combos = [] } = asWritten(name, this.draft);
    if (findName(charm, combos.flat())) {
      const without = combos.map((combo) => combo.filter((part) => fold(part) !== fold(charm)));
      text.put(her, 'combos', text.node(without.filter((combo) => combo.length > 1)));
    }
    if (isSeq(own)) {
      text.remove(own, own.items.findIndex(isIt));
      return;
    }
    // Only a list can take away what she inherits.
    const kept = keysOf(charms).filter((key) => fold(key) !== fold(charm));
    const isBare = (key: string): boolean => keysOf(charms[key]).length === 0 || charms[key].extends === key;
    const entries = kept.map((key) =>
      isBare(key) && keysOf(charms[key]).length < 2 ? key : { name: key, ...charms[key] },
    );
    const list = text.node(entries) as YAMLSeq;
    list.flow = entries.length < 4 && entries.every((entry) => typeof entry === 'string');
    for (const item of list.items) if (isMap(item)) item.flow = true;
    text.put(her, 'charms', list);
  }

  /** Her entry. One from the catalogue or another file gets an entry that builds on that. */
  private combatant(name: string): YAMLMap {
    const { text } = this;
    if (!text.peek(text.root, 'combatants')) text.put(text.root, 'combatants', new YAMLMap());
    const all = this.open(text.root, 'combatants');
    if (!text.peek(all, name)) text.put(all, name, text.node({ extends: name }));
    return this.open(all, name);
  }

  /** The map under a key. A short way to write it, such as a weapon's name, is written out first. */
  private open(holder: YAMLMap, key: string): YAMLMap {
    const written = this.text.own(holder, key);
    if (isMap(written)) return written;
    const short = /^(~|null)$/.test(textOf(written)) ? '' : textOf(written);
    return this.text.put(holder, key, this.text.node(short ? { extends: short } : {}) as YAMLMap);
  }

  private write(root: YAMLMap, keys: string[], value: string): void {
    const key = keys[keys.length - 1];
    const holder = keys.slice(0, -1).reduce((map, inner) => this.open(map, inner), root);
    // In 11L/4, only the first figure is the damage, and the last is Overwhelming.
    const [, amount, type = '', least = ''] =
      /^([^BLA/]+)([BLA])?(.*)$/i.exec(textOf(this.text.peek(holder, 'damage'))) ?? [];
    const printed = new Map([
      ['damage', /^-?\d+$/.test(value) && `${value}${type}${least}`],
      ['damageType', type && `${amount}${value[0].toUpperCase()}${least}`],
      ['overwhelming', least && `${amount}${type}/${value}`],
    ]).get(key);
    if (printed) this.text.put(holder, 'damage', this.text.node(printed));
    else this.text.put(holder, key, this.text.node(value));
  }
}

export function changed(text: string, scenario: Scenario, change: Change): string {
  const editor = new Editor(text, scenario);
  if (editor.isStale(change)) return text;
  editor.apply(change);
  return editor.text.toString();
}
