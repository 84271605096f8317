/** Our readings that both systems share: of bleeding, the track, Charms and crowds. */
import { playsSensibly } from '../../../game/combatant.js';
import {
  all,
  anyCharm,
  anyone,
  anyScene,
  bashing,
  bleedsByTurns,
  clots,
  contested,
  crowded,
  flurries,
  internal,
  multiplied,
  onTrack,
  severalIncaps,
  where,
} from './bearings.js';
import type { Readings } from './reading.js';

export const OF_BOTH_SYSTEMS: Readings = {
  open: [
    {
      text: 'A bleeder rolls to clot on every tick, as Rocket Tag words it. Once in each interval is much deadlier, and nearer to what its author describes.',
      bears: clots,
      holds: where(({ bleeding }) => bleeding.clot.every === 'tick'),
      otherwise: 'rules.bleeding.clot.every=interval',
    },
    {
      text: 'The clot roll takes the wound penalty.',
      bears: clots,
      holds: where(({ bleeding }) => bleeding.clot.woundPenalty),
      otherwise: 'rules.bleeding.clot.woundPenalty=false',
    },
    {
      text: 'The fallen still roll to clot.',
      bears: clots,
      holds: where(({ bleeding }) => bleeding.clot.whileDown),
      otherwise: 'rules.bleeding.clot.whileDown=false',
    },
    {
      text: 'Dying levels stay at three when the track is multiplied.',
      bears: multiplied,
      holds: where(({ health }) => health.dying === 3),
      otherwise: 'rules.health.dying=9',
    },
    {
      text: 'A combatant is down at the first of her incap boxes.',
      bears: severalIncaps,
      holds: where(({ health }) => health.downAt === 'first-incap'),
      otherwise: 'rules.health.downAt=last-incap',
    },
    {
      text: 'Charms that have no condition are used by our rules of thumb.',
      bears: all(
        contested,
        anyCharm((charm) => charm.if === null),
      ),
      holds: anyone(playsSensibly),
      otherwise: 'combatants.*.tactics.charms=always',
    },
    {
      text: 'Five close attackers fit around one target.',
      bears: crowded,
      holds: where(({ combat }) => combat.maxAttackers === 5),
      otherwise: 'rules.combat.maxAttackers=8',
    },
  ],
  fixed: [
    [bleedsByTurns, 'The bleeding interval follows the wound level of the moment.'],
    [bleedsByTurns, 'For the fallen, and after the fight, a turn or an action is 5 ticks of bleeding.'],
    [all(bleedsByTurns, flurries), 'Each attack of a flurry is an action, for bleeding.'],
    [all(onTrack, bashing), 'Bashing that lethal damage pushes off the track is lost.'],
    [internal, 'A lethal hit opens internal bleeding, which then runs at the full rate.'],
    [anyScene(() => true), 'Nobody saves motes for later scenes, unless her tactics say so.'],
  ],
};
