/** The controls that a scenario has. */
import { findName } from '../../game/names.js';
import { groupsOf, type Variant } from '../../game/variant.js';
import { PRESET_SUMMARIES } from '../../scenario/catalogue/presets.js';
import { asWritten } from '../../scenario/combatant.js';
import { catalogue } from '../../scenario/library.js';
import { type Target, targetsOf } from '../../scenario/path.js';
import { isMapping, keyIn, keysOf } from '../../scenario/read/document.js';
import { asRead } from '../../scenario/reads.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Draft } from '../../scenario/schema/scenario.js';
import { type Control, controlOf, type Group, grouped, leavesOf, MOST_LISTED, shown } from './controls.js';
import { labelOf, meaningOf, type Range } from './words.js';

/** What the user is looking at. By default, the last variant and the first who fights. */
export interface Focus {
  variant?: string;
  combatant?: string;
}

export interface Panel {
  variants: { name: string; isAltered: boolean }[];
  /** Those that could be added. */
  presets: { name: string; summary: string }[];
  variant: string;
  rules: Group[];
  sides: Group[];
  combatant: string;
  traits: Group[];
  charms: { known: string[]; others: string[] };
}

/** The scenario as it is written, before any variant's `set`, in this variant's system. */
export function plainDraft({ variants, draft }: Scenario, { rules }: Variant): Draft {
  const preset = rules.system === 'pdq' ? 'pdq-exalted' : 'core';
  const names = variants.map(({ name }) => name);
  return draft(findName(preset, names) ?? preset);
}

/** Whether it goes by a preset's name, but has other settings. */
export function isAltered({ name, rules }: Variant): boolean {
  const preset = catalogue().rules[keyIn(catalogue().rules, name) ?? name];
  return preset !== undefined && JSON.stringify(preset.rules) !== JSON.stringify(rules);
}

function valueAt(holder: unknown, keys: string[]): unknown {
  return keys.reduce((inner, key) => (isMapping(inner) ? inner[key] : undefined), holder);
}

function rulesOf(scenario: Scenario, variant: Variant): Group[] {
  const read = JSON.parse(asRead(variant));
  const preset = catalogue().rules[keyIn(catalogue().rules, variant.name) ?? variant.name];
  const targets = leavesOf(['rules'], scenario.draft(variant.name));
  // What scales a whole track is what people come to tune.
  const scales = ({ keys }: Target): number => Number(/multiplier/i.test(keys.join()));
  const headed = targets
    .sort((a, b) => scales(b) - scales(a))
    .flatMap((target): [string, Control[]][] => {
      const [, group, ...rest] = target.keys;
      // Another system is another preset.
      if (rest.length === 0 || valueAt(read, target.keys) === undefined) return [];
      const usual = preset && valueAt(preset, target.keys);
      const elsewhere = preset && usual !== target.current ? `${shown(target, usual)} in the preset` : undefined;
      const controls = controlOf(target, labelOf(rest)).map((control) => ({
        ...control,
        path: ['variants', variant.name, group, ...rest],
        elsewhere,
      }));
      return [[labelOf([group]), controls]];
    });
  return grouped(
    headed,
    ['health', 'pdq', 'dice', 'damage', 'bleeding'].map((key) => labelOf([key])),
  );
}

/** A choice from one of the scenario's shelves. Gear that is given by its figures has no name. */
function gearOf(name: string, part: 'weapon' | 'armor', draft: Draft): Control {
  const shelf = part === 'weapon' ? draft.weapons : draft.armor;
  const written = asWritten(name, draft)[part];
  const bare = part === 'armor' ? 'none' : draft.rules.system === 'exalted' ? 'punch' : '';
  const value = keyIn(shelf, written ? (written.extends ?? '') : bare) ?? '';
  const words = keysOf(shelf).slice(0, MOST_LISTED).sort();
  const path = ['combatants', name, part];
  return { path, label: labelOf([part]), description: meaningOf(path), value, words };
}

function traitsOf(name: string, scenario: Scenario, variant: Variant, draft: Draft): Group[] {
  const herIn = (one: Variant) => groupsOf(one).find(({ combatant }) => combatant.name === name)?.combatant;
  const asReadBy = scenario.variants.map((one) => herIn(JSON.parse(asRead(one))));
  const isRead = (keys: string[]): boolean =>
    valueAt(herIn(variant), keys) === undefined || asReadBy.some((her) => valueAt(her, keys) !== undefined);
  const root = ['combatants', name];
  const inVariant = new Map(leavesOf(root, scenario.draft(variant.name)).map((own) => [own.keys.join(), own.current]));

  const headed = leavesOf(root, draft).flatMap((leaf): [string, Control[]][] => {
    const [part, ...rest] = leaf.keys.slice(2);
    if (!isRead(part === 'qualities' ? [part] : [part, ...rest])) return [];
    if (part === 'qualities' && rest[1] !== 'rank') return [];
    const target = part === 'oxBody' && Array.isArray(leaf.current) ? { ...leaf, current: leaf.current.length } : leaf;
    const there = inVariant.get(leaf.keys.join());
    const isOverruled = JSON.stringify(there) !== JSON.stringify(leaf.current) && typeof there !== 'object';
    const label = part === 'qualities' ? rest[0] : labelOf(rest.length > 0 ? rest : [part]);
    const controls = controlOf(target, label).map((control) => ({
      ...control,
      elsewhere: isOverruled ? `${there} under ${variant.name}` : undefined,
    }));
    const heading = rest.length > 0 ? labelOf([part]) : ['type', 'essence', 'oxBody'].includes(part) ? '' : 'Other';
    return [[heading, controls]];
  });
  const gear = (['weapon', 'armor'] as const).map((part) => gearOf(name, part, draft));
  return grouped(
    [...headed, ['', gear]],
    ['', ...['qualities', 'stats', 'traits', 'weapon', 'armor'].map((key) => labelOf([key]))],
  );
}

function sidesOf(draft: Draft): Group[] {
  const members = targetsOf(['sides', '*', '*'], draft).slice(0, MOST_LISTED);
  return grouped(
    members.map((target) => {
      const [, side, member] = target.keys;
      // A side can't be left with nobody on it.
      const least = keysOf(draft.sides[side]).length > 1 ? 0 : 1;
      const [control] = controlOf(target, keyIn(draft.combatants, member) ?? member);
      return [
        side,
        [{ ...control, description: 'Her head count on this side.', range: { ...(control.range as Range), least } }],
      ];
    }),
  );
}

export function panelOf(scenario: Scenario, focus: Focus): Panel {
  const { variants } = scenario;
  const names = variants.map(({ name }) => name);
  const variant = variants.find(({ name }) => name === focus.variant) ?? variants[variants.length - 1];
  const draft = plainDraft(scenario, variant);
  const sides = sidesOf(draft);
  const cast = sides.flatMap(({ controls }) => controls.map(({ label }) => label));
  const combatant = cast.find((name) => name === focus.combatant) ?? cast[0];
  const known = keysOf(asWritten(combatant, draft).charms ?? {});
  return {
    variants: variants.map((one) => ({ name: one.name, isAltered: isAltered(one) })),
    presets: Object.entries(PRESET_SUMMARIES).flatMap(([name, summary]) =>
      findName(name, names) ? [] : { name, summary },
    ),
    variant: variant.name,
    rules: rulesOf(scenario, variant),
    sides,
    combatant,
    traits: traitsOf(combatant, scenario, variant, draft),
    charms: {
      known: known.slice(0, MOST_LISTED),
      others: keysOf(draft.charms)
        .slice(0, MOST_LISTED)
        .filter((charm) => !findName(charm, known))
        .sort(),
    },
  };
}
