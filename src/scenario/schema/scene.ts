import * as z from 'zod/mini';
import { RANKS } from '../../game/combatant.js';
import { ACTIVITIES, RECOVERIES } from '../../game/scene.js';
import { MOST } from '../limits.js';
import { fields, name, named, oneOf, shorthand, tidy, whole, yesOrNo } from '../read/forms.js';
import { byTheirNames } from './named-list.js';

const HOURS: Record<string, number> = { min: 1 / 60, minute: 1 / 60, h: 1, hour: 1, d: 24, day: 24, w: 168, week: 168 };

const hours = shorthand(`a time such as 8 hours or 2 days, of at most ${MOST.hours} hours`, (text) => {
  const [, amount, unit = 'h'] = /^\+?(\d+\.?\d*|\.\d+) ?(?:([a-z]+?)s?)?$/.exec(tidy(text).toLowerCase()) ?? [];
  const time = Number(amount) * (Object.hasOwn(HOURS, unit) ? HOURS[unit] : Number.NaN);
  return time <= MOST.hours ? time : undefined;
});

const difficulty = z.union([whole(0), oneOf(RANKS)]);
const names = z.array(name);

export const SCENE_KINDS = ['fight', 'rest', 'hazard', 'task', 'curse', 'motivation'] as const;

const sceneShape = {
  fight: names,
  rest: hours,
  hazard: difficulty,
  task: z.union([difficulty, oneOf(['tell', 'shifted-tell'])]),
  curse: difficulty,
  motivation: names,
  who: names,
  ambush: names,
  activity: oneOf(ACTIVITIES),
  inManse: yesOrNo,
  with: names,
  harm: oneOf(['damage', 'failure']),
  poison: yesOrNo,
  times: whole(1),
  recovery: oneOf(RECOVERIES),
};

const sceneFields = fields(sceneShape);
export type SceneEntry = z.output<typeof sceneFields>;

/** One that has no name goes by its kind and its place, as in "rest 2". */
export const scenesSchema = z.union([
  named(sceneFields),
  z.pipe(
    z.array(fields({ name, ...sceneShape })),
    z.transform((list) =>
      byTheirNames<SceneEntry>(list, (entry, i) => `${SCENE_KINDS.find((kind) => kind in entry) ?? 'scene'} ${i + 1}`),
    ),
  ),
]);
