/** Our readings of Exalted combat. */
import { all, ambush, anyCharm, anyone, coordinates, exalted, where } from './bearings.js';
import type { Readings } from './reading.js';

export const OF_EXALTED: Readings = {
  open: [
    {
      text: 'A stun takes dice from attacks only, and its roll takes no wound penalty.',
      bears: all(
        exalted,
        where(({ combat }) => combat.stun),
      ),
      otherwise: 'rules.combat.stun=false',
    },
    {
      text: 'The roll against a knockdown takes no wound penalty.',
      bears: all(
        exalted,
        where(({ combat }) => combat.knockdown),
      ),
      otherwise: 'rules.combat.knockdown=false',
    },
    {
      text: 'Before the errata, every successful stunt returns motes.',
      bears: all(
        exalted,
        where(({ stunts }) => stunts.regain === 'each'),
        anyone(({ stunts }) => stunts.some(Boolean)),
      ),
      otherwise: 'rules.stunts.regain=best',
    },
  ],
  fixed: [
    [exalted, 'An attacker sees the damage of her own flurry, but not that of others on the same tick.'],
    [exalted, 'An action’s DV penalty lasts until her next action, but doesn’t count on the tick that she acts.'],
    [
      all(
        exalted,
        ambush,
        anyCharm(() => true),
      ),
      'Against an unexpected attack, only Charms that give warning or meet the hit work.',
    ],
    [
      all(
        exalted,
        anyCharm(({ effect }) => effect.counterattack),
      ),
      'A counterattack commits her to her Parry, and answers any close attack, hit or miss.',
    ],
    [
      all(
        exalted,
        anyCharm(({ excellency }) => excellency),
      ),
      'The catalogue’s Excellencies serve her weapon and her Dodge alike.',
    ],
    [
      all(exalted, coordinates),
      'A coordinated group is the leader, those on her target, and those with no target who have room.',
    ],
  ],
};
