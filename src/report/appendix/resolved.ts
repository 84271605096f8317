/** A variant's resolved values, laid out as a scenario is. */
import { type Combatant, WOUND_LEVELS } from '../../game/combatant.js';
import { groupsOf, type Variant } from '../../game/variant.js';

const CONDITIONS = [
  'if',
  'willpower',
  'aim',
  'coordinate',
  'rise',
  'finish',
  'yield',
  'flee',
  'flipOut',
  'cagey',
] as const;

const byName = <T extends { name: string }>(items: T[], show: (item: Omit<T, 'name'>) => unknown = (item) => item) =>
  Object.fromEntries(items.map(({ name, ...item }) => [name, show(item)]));

const levels = (list: number[]): string[] => list.map((level) => WOUND_LEVELS[level]);

/** A condition is kept parsed, with 0 and 1 for never and always. */
function condition(parsed: unknown, nested = false): unknown {
  if (!Array.isArray(parsed)) return !nested && (parsed === 0 || parsed === 1) ? ['never', 'always'][parsed] : parsed;
  const [operator, ...operands] = parsed.map((part, i) => (i > 0 ? condition(part, true) : part));
  const text = operands.length > 1 ? operands.join(` ${operator} `) : `${operator} ${operands[0]}`;
  return nested ? `(${text})` : text;
}

function combatantOf(combatant: Omit<Combatant, 'name'>): object {
  const { charms, qualities, oxBody, health, tactics } = combatant;
  return {
    ...combatant,
    health: health && levels(health),
    oxBody: oxBody.map(levels),
    charms: byName(charms, (charm) => ({ ...charm, if: condition(charm.if) })),
    qualities: byName(qualities),
    tactics: { ...tactics, ...Object.fromEntries(CONDITIONS.map((key) => [key, condition(tactics[key])])) },
  };
}

export function resolved(variant: Variant): object {
  const { rules, sides, scenes, name: _, ...rest } = variant;
  const { health, bleeding } = rules;
  return {
    rules: {
      ...rules,
      health: {
        ...health,
        levels: levels(health.levels),
        extras: { ...health.extras, levels: levels(health.extras.levels) },
      },
      bleeding: { ...bleeding, from: WOUND_LEVELS[bleeding.from] },
    },
    sides: byName(sides, ({ groups }) =>
      Object.fromEntries(groups.map(({ combatant, count }) => [combatant.name, count])),
    ),
    ambush: sides.filter(({ ambush }) => ambush).map(({ name }) => name),
    ...(scenes.length > 0 && { scenes: byName(scenes) }),
    ...rest,
    combatants: byName(
      groupsOf(variant).map(({ combatant }) => combatant),
      combatantOf,
    ),
  };
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

type Disagreement = [path: string, values: unknown[]];

function disagreements(values: unknown[], path: string[]): Disagreement[] {
  if (new Set(values.map((value) => JSON.stringify(value))).size === 1) return [];
  if (!values.every((value) => isMap(value) || value === undefined)) return [[path.join('.'), values]];
  const maps = values.filter(isMap);
  const within = [...new Set(maps.flatMap(Object.keys))].flatMap((key) =>
    disagreements(
      maps.map((map) => (Object.hasOwn(map, key) ? map[key] : undefined)),
      [...path, key],
    ),
  );
  if (maps.length === values.length) return within;
  // Something that only some variants have is one difference, and not one for each of its figures.
  const padded = within.map(
    ([inner, own]): Disagreement => [inner, values.map((value) => value && own[maps.indexOf(value)])],
  );
  return [[path.join('.'), values], ...padded];
}

/** Each path on which the variants disagree, with its value in each. It has none where the thing isn't there. */
export function differing(variants: Variant[]): Disagreement[] {
  return disagreements(variants.map(resolved), []);
}
