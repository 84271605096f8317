import * as z from 'zod/mini';
import { NAMED_INTERVALS } from '../../game/rules.js';
import { MOST } from '../limits.js';
import { decimal, fields, oneOf, whole, yesOrNo } from '../read/forms.js';
import { woundLevel } from './levels.js';
import { hourlyMotes, pdqSettings } from './pdq.js';

const ticks = whole(1, MOST.ticks);
const targetNumber = whole(1, 10);
const ownTargetNumber = z.union([targetNumber, oneOf(['same'])]);
const interval = z.union([ticks, oneOf(NAMED_INTERVALS)]);

const track = {
  levels: z.array(woundLevel),
  dying: z.union([whole(0), oneOf(['stamina'])]),
};

const aidStep = {
  ticks,
  difficulty: z.union([whole(0), oneOf(['wound'])]),
  mostDifficulty: z.union([whole(0), oneOf(['none'])]),
};

const hours = decimal(0, MOST.hours);
const healingTimes = fields({
  bashing: hours,
  minus0: hours,
  minus1: hours,
  minus2: hours,
  minus3: hours,
  minus4: hours,
  incap: hours,
});

export const ruleSettings = {
  system: oneOf(['exalted', 'pdq']),
  dice: fields({ targetNumber, attackTargetNumber: ownTargetNumber, damageTargetNumber: targetNumber }),
  combat: fields({
    maxAttackers: whole(1, MOST.fighters),
    combos: oneOf(['free', 'known']),
    stun: yesOrNo,
    knockdown: yesOrNo,
  }),
  stunts: fields({ regain: oneOf(['best', 'each']), motesPerPoint: whole(0) }),
  damage: fields({
    minimum: z.union([whole(0), oneOf(['essence'])]),
    piercing: oneOf(['minus-four', 'halve']),
    extras: oneOf(['fixed', 'rolled']),
  }),
  health: fields({
    ...track,
    multiplier: decimal(0.01),
    oxBodyMultiplier: decimal(0),
    dyingClock: z.union([ticks, oneOf(['never'])]),
    downAt: oneOf(['first-incap', 'last-incap']),
    extras: fields(track),
  }),
  bleeding: fields({
    enabled: yesOrNo,
    from: woundLevel,
    intervals: fields({
      minus0: interval,
      minus1: interval,
      minus2: interval,
      minus3: interval,
      minus4: interval,
      incap: interval,
    }),
    internal: yesOrNo,
    clot: fields({
      who: oneOf(['exalts', 'all']),
      difficulty: whole(1),
      targetNumber: ownTargetNumber,
      every: oneOf(['tick', 'interval']),
      woundPenalty: yesOrNo,
      whileDown: yesOrNo,
    }),
  }),
  aid: fields({
    method: oneOf(['core', 'rocket-tag']),
    diagnose: fields(aidStep),
    plan: fields(aidStep),
    operate: fields({ ...aidStep, cut: whole(0) }),
    staunch: fields({ ...aidStep, mostHands: whole(0) }),
    bind: fields(aidStep),
    stabilize: fields({ difficulty: whole(0) }),
  }),
  healing: fields({ exalts: healingTimes, mortals: healingTimes }),
  rest: fields({ motesPerHour: hourlyMotes, willpower: z.union([whole(0), oneOf(['conviction'])]) }),
  pdq: pdqSettings,
};

export const rulesSchema = fields(ruleSettings);
