import type { Check, Term } from '../../fight/events.js';
import { WOUND_LEVELS } from '../../game/combatant.js';
import type { Condition } from '../../health/health.js';
import { counted } from '../numbers.js';

export function total(terms: Term[]): number {
  return terms.reduce((sum, [, value]) => sum + value, 0);
}

/** "7 Parry - 1 action", without the terms that are 0. */
export function working([first, ...rest]: Term[]): string {
  const others = rest
    .filter(([, value]) => value !== 0)
    .map(([name, value]) => ` ${value < 0 ? '-' : '+'} ${Math.abs(value)} ${name}`);
  return `${first[1]} ${first[0]}${others.join('')}`;
}

/** The working in brackets, if there is any. */
export function aside(terms: Term[]): string {
  return terms.slice(1).some(([, value]) => value !== 0) ? ` (${working(terms)})` : '';
}

export function dice(count: number): string {
  return counted(Math.max(0, count), 'die', 'dice');
}

export function successes(count: number): string {
  return counted(count, 'success', 'successes');
}

export function harm(lethal: number, bashing: number, onTrack: boolean): string {
  const [grave, light] = onTrack ? ['lethal level', 'bashing level'] : ['Damage Rank', 'Failure Rank'];
  return [lethal > 0 && counted(lethal, grave), bashing > 0 && counted(bashing, light)].filter(Boolean).join(' and ');
}

export function checked(check: Check, passed: string, failed: string): string {
  return `${dice(check.dice)}, ${successes(check.successes)} against difficulty ${check.difficulty}. ${check.successes >= check.difficulty ? passed : failed}.`;
}

export function state(condition: Condition): string {
  if (condition.on === 'ranks')
    return condition.down
      ? 'down, with no rank left to lose'
      : `${condition.lost} of ${counted(condition.of, 'rank')} lost${condition.failure > 0 ? `, ${condition.failure} to Failure` : ''}`;
  const { lethal, bashing, boxes, dying, level, down, dead, bleeding } = condition;
  if (lethal + bashing === 0) return `unhurt, ${counted(boxes, 'box', 'boxes')}`;
  const marks = [lethal > 0 && `${lethal} lethal`, bashing > 0 && `${bashing} bashing`].filter(Boolean).join(' and ');
  const stage = dead ? 'dead' : lethal > boxes ? `dying (${lethal - boxes} of ${dying})` : `at ${WOUND_LEVELS[level]}`;
  const blood = { no: '', external: ', bleeding', internal: ', bleeding internally' }[bleeding];
  return `${marks} on ${counted(boxes, 'box', 'boxes')}, ${stage}${down && !dead ? ', down' : ''}${blood}`;
}
