/** What a variant has in it that a reading of the rules could matter to. */
import type { Charm } from '../../../game/charm.js';
import { type Combatant, INCAP, isExtra, isMortal } from '../../../game/combatant.js';
import { type Rules, usesTrack } from '../../../game/rules.js';
import type { Scene } from '../../../game/scene.js';
import { groupsOf, hasAid, headCount, scenesOf, type Variant } from '../../../game/variant.js';
import { hasFighting } from '../../shown.js';

export type Test = (variant: Variant) => boolean;

export const all =
  (...tests: Test[]): Test =>
  (variant) =>
    tests.every((test) => test(variant));
export const either =
  (...tests: Test[]): Test =>
  (variant) =>
    tests.some((test) => test(variant));
export const where =
  (test: (rules: Rules) => boolean): Test =>
  ({ rules }) =>
    test(rules);
export const anyone =
  (test: (combatant: Combatant) => unknown): Test =>
  (variant) =>
    groupsOf(variant).some(({ combatant }) => test(combatant));
export const anyCharm = (test: (charm: Charm) => unknown): Test => anyone(({ charms }) => charms.some(test));

export const contested: Test = hasFighting;
export const anyScene =
  (test: (scene: Scene) => boolean): Test =>
  ({ scenes }) =>
    scenes.some(test);
export const pdqScenes = all(
  anyScene(() => true),
  where(({ system }) => system === 'pdq'),
);
export const exalted = all(
  contested,
  where(({ system }) => system === 'exalted'),
);
export const pdq = all(
  contested,
  where(({ system }) => system === 'pdq'),
);
export const onTrack = where(usesTrack);
export const bleeds = all(
  onTrack,
  where(({ bleeding }) => bleeding.enabled),
);
export const clots = all(
  bleeds,
  either(
    where(({ bleeding }) => bleeding.clot.who === 'all'),
    anyone((one) => !isMortal(one)),
  ),
);
export const bleedsByTurns = all(
  bleeds,
  where(({ bleeding }) => Object.values(bleeding.intervals).some((at) => at === 'turn' || at === 'action')),
);
export const multiplied = all(
  onTrack,
  where(({ health }) => health.multiplier > 1),
  anyone((one) => !isExtra(one)),
);
export const severalIncaps = either(
  multiplied,
  all(
    onTrack,
    anyone(isExtra),
    where(({ health }) => health.extras.levels.filter((level) => level === INCAP).length > 1),
  ),
);
export const bashing = anyone(({ weapon, wounds }) => weapon.damageType === 'bashing' || wounds.bashing > 0);
export const internal = all(
  bleeds,
  bashing,
  where(({ bleeding }) => bleeding.internal),
);
export const flurries = either(
  anyone(({ tactics }) => tactics.flurry !== 1),
  anyCharm(({ effect }) => effect.attacks),
);
export const coordinates = anyone(({ tactics }) => tactics.coordinate !== 0);
export const ambush = either(
  ({ sides }) => sides.some((side) => side.ambush),
  anyScene((scene) => scene.kind === 'fight' && scene.ambush.length > 0),
);
export const aidBy = (method: Rules['aid']['method']): Test =>
  all(onTrack, ({ rules, sides }) => rules.aid.method === method && sides.some(hasAid));
export const crowded: Test = (variant) =>
  (variant.scenes.length > 0 ? scenesOf(variant) : [variant]).some((part) =>
    part.sides.some(({ groups }) => headCount(groupsOf(part)) - headCount(groups) > 5),
  );
