import { scheduleAt, THIS_THREAD } from '../../src/run/schedule.js';

/** Carries out a study's plan in this thread. */
export const played = (plan, venue = THIS_THREAD) => plan.play(scheduleAt(venue));

export const FIGHTER = {
  type: 'solar',
  traits: { strength: 3, dexterity: 4, stamina: 3, melee: 4, dodge: 2, resistance: 2 },
  qualities: { Sword: { rank: 'expert', use: ['attack', 'defense'] }, Poet: 'good', Vain: 'poor' },
  weapon: { damage: 5, accuracy: 2 },
  armor: { lethal: 3 },
};

/** An even match, under either system. */
export function mirror(rules = 'core', more = {}) {
  return { rules, combatants: { ann: FIGHTER, bea: FIGHTER }, sides: { red: ['ann'], blue: ['bea'] }, ...more };
}
