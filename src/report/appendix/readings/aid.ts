/** Our readings of first aid. */
import { aidBy, all, internal, where } from './bearings.js';
import type { Readings } from './reading.js';

export const OF_AID: Readings = {
  open: [
    {
      text: 'Finding internal bleeding is as hard as treating it.',
      bears: all(aidBy('rocket-tag'), internal),
      holds: where(({ aid }) => aid.diagnose.difficulty === 'wound'),
      otherwise: 'rules.aid.diagnose.difficulty=1',
    },
    {
      text: 'Someone who fails to staunch a wound is busy for 5 ticks, but another may try at once.',
      bears: aidBy('rocket-tag'),
      holds: where(({ aid }) => aid.staunch.ticks === 5),
      otherwise: 'rules.aid.staunch.ticks=1',
    },
  ],
  fixed: [
    [aidBy('rocket-tag'), 'A medic’s helpers add a die each, up to her Medicine.'],
    [aidBy('rocket-tag'), 'A loss that falls due while every wound is held is skipped.'],
    [aidBy('core'), 'Stabilising takes no time of its own, and binding a wound needs no training.'],
  ],
};
