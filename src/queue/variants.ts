/** Variants as a job may have them: within all the limits of a scenario file. */
import * as z from 'zod';
import type { Charm } from '../game/charm.js';
import type { Combatant } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import { ACTIVITIES, RECOVERIES, type Scene } from '../game/scene.js';
import { groupsOf, type Variant } from '../game/variant.js';
import { modOf } from '../pdq/qualities.js';
import { checkCharm } from '../scenario/charm-checks.js';
import { checkBoxes, checkHeadCount, checkRules } from '../scenario/checks.js';
import { MOST } from '../scenario/limits.js';
import { rulesSchema } from '../scenario/schema/rules.js';
import { draftSchema } from '../scenario/schema/scenario.js';
import { combatant, name, whole } from './combatant.js';
import { list, passes, settled } from './forms.js';

const names = list(name);
const anyScene = {
  name,
  sides: list(name, 1, MOST.fighters),
  who: list(names),
  times: whole(1),
  recovery: z.enum(RECOVERIES),
};
const trial = { ...anyScene, targetNumber: whole(modOf('poor'), MOST.figure + modOf('epic')), with: names };

const scene: z.ZodType<Scene> = z.discriminatedUnion('kind', [
  z.strictObject({ ...anyScene, kind: z.literal('fight'), ambush: names }),
  z.strictObject({
    ...anyScene,
    kind: z.literal('rest'),
    hours: z.number().min(0).max(MOST.hours),
    activity: z.enum(ACTIVITIES),
    inManse: z.boolean(),
  }),
  z.strictObject({ ...trial, kind: z.literal('hazard'), failure: z.boolean(), poison: z.boolean() }),
  z.strictObject({ ...trial, kind: z.enum(['task', 'curse']) }),
  z.strictObject({ ...anyScene, kind: z.literal('motivation') }),
]);

const side = z.strictObject({
  name,
  groups: list(z.strictObject({ combatant, count: whole(1, MOST.fighters) }), 1, MOST.fighters),
  ambush: z.boolean(),
});

const rules = (settled(rulesSchema) as z.ZodType<Rules>).refine((some) => passes(checkRules, some));

function suitsRules(one: Combatant, rules: Rules): boolean {
  // A Charm no longer says whether its steps were written as "cap".
  const isSound = (charm: Charm): boolean =>
    passes(checkCharm, charm, {}, rules) || passes(checkCharm, charm, { upTo: 'cap' }, rules);
  return passes(checkBoxes, one, rules) && one.charms.every(isSound);
}

/** Each scene is of sides that there are, in their order, and each side is in one. */
function scenesFit({ scenes, sides, rules }: Variant): boolean {
  const all = sides.map((one) => one.name);
  const fits = ({ kind, sides: present, who }: Scene): boolean => {
    const named = new Set(present);
    return (
      all.filter((one) => named.has(one)).join('\n') === present.join('\n') &&
      who.length === present.length &&
      (kind === 'fight' ? present.length > 1 : kind === 'rest' || rules.system === 'pdq')
    );
  };
  const seen = new Set(scenes.flatMap((one) => one.sides));
  return new Set(all).size === all.length && scenes.every(fits) && (scenes.length === 0 || seen.size === all.length);
}

const variant: z.ZodType<Variant> = z
  .strictObject({
    // Studies name variants as they please, and no fight reads the name.
    name: z.string(),
    rules,
    sides: list(side, 1, MOST.fighters),
    limits: settled(draftSchema.shape.limits),
    scenes: list(scene, 0, MOST.scenes),
  })
  .refine((one) => passes(checkHeadCount, one), { path: ['sides'], abort: true })
  .refine(scenesFit, { path: ['scenes'] })
  .refine((one) => groupsOf(one).every((group) => suitsRules(group.combatant, one.rules)), { path: ['sides'] });

export const variantsSchema = list(variant, 1, MOST.variants);
