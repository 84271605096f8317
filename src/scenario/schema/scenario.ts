import * as z from 'zod/mini';
import { MOST } from '../limits.js';
import { emptyMapping, keyIn, keysOf, type Mapping, placesOf, put } from '../read/document.js';
import { fields, line, name, named, shorthand, whole } from '../read/forms.js';
import { charmsSchema } from './charm.js';
import { combatantSchema } from './combatant.js';
import { armorSchema, byName, weaponSchema } from './gear.js';
import { ruleSettings, rulesSchema } from './rules.js';
import { scenesSchema } from './scene.js';

/** The newest format of scenario file that this version reads. */
export const FORMAT = 1;

const variantFields = fields({ name, extends: name, ...ruleSettings, set: named(z.unknown()) });
export type VariantEntry = z.output<typeof variantFields>;
const variant: z.ZodMiniType<VariantEntry> = z.union([byName, variantFields]);

function addUp(members: Mapping<number>[]): Mapping<number> {
  const counts = emptyMapping<number>();
  for (const member of members) {
    for (const key of keysOf(member))
      put(counts, key, (counts[keyIn(counts, key) ?? key] ?? 0) + member[key], placesOf(member, key));
  }
  return counts;
}

export const headCounts = named(whole(0, MOST.fighters));
const justOne = shorthand<Mapping<number>>('a name', (text) => ({ [text.trim()]: 1 }));
const side = z.union([headCounts, z.pipe(z.array(z.union([justOne, headCounts])), z.transform(addUp))]);

/** What a scenario shares with its variants, each of which may edit its own copy. */
const editable = {
  weapons: named(weaponSchema),
  armor: named(armorSchema),
  charms: charmsSchema,
  combatants: named(combatantSchema),
  sides: named(side),
  ambush: z.array(name),
  scenes: scenesSchema,
  limits: fields({ ticks: whole(1, MOST.ticks), aftermath: whole(0, MOST.ticks) }),
};

export const scenarioSchema = fields({
  $schema: line,
  format: whole(1, FORMAT),
  name: line,
  include: z.array(line),
  rules: z.array(variant),
  ...editable,
  goals: z.array(z.union([line, named(z.array(line))])),
});
export type ScenarioFile = z.output<typeof scenarioSchema>;

/** One variant's copy of the scenario: everything that a path can reach. */
export const draftSchema = fields({ rules: rulesSchema, ...editable });
export type Draft = Required<z.output<typeof draftSchema>>;
