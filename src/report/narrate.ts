/** A fight, blow by blow, in words that a player can follow with the rules in hand. */
import type { DamageStep, FightEvent, Term } from '../fight/events.js';
import { WOUND_LEVELS } from '../game/combatant.js';
import { timeUnit } from '../game/variant.js';
import type { Condition } from '../health/health.js';
import { rankOf } from '../pdq/qualities.js';
import type { Replay } from '../run/replay.js';
import { counted, signed } from './numbers.js';

type Event<Kind> = Extract<FightEvent, { kind: Kind }>;

function total(terms: Term[]): number {
  return terms.reduce((sum, [, value]) => sum + value, 0);
}

/** "7 Parry - 1 action", without the terms that are 0. */
function working([first, ...rest]: Term[]): string {
  const others = rest
    .filter(([, value]) => value !== 0)
    .map(([name, value]) => ` ${value < 0 ? '-' : '+'} ${Math.abs(value)} ${name}`);
  return `${first[1]} ${first[0]}${others.join('')}`;
}

function dice(count: number): string {
  return counted(Math.max(0, count), 'die', 'dice');
}

function successes(count: number): string {
  return counted(count, 'success', 'successes');
}

function state(condition: Condition): string {
  if (condition.on === 'ranks')
    return condition.down
      ? 'down, with no rank left to lose'
      : `${condition.lost} of ${counted(condition.of, 'rank')} lost`;
  const { lethal, bashing, boxes, dying, level, down, dead, bleeding } = condition;
  if (lethal + bashing === 0) return `unhurt, ${counted(boxes, 'box', 'boxes')}`;
  const marks = [lethal > 0 && `${lethal} lethal`, bashing > 0 && `${bashing} bashing`].filter(Boolean).join(' and ');
  const stage = dead ? 'dead' : lethal > boxes ? `dying (${lethal - boxes} of ${dying})` : `at ${WOUND_LEVELS[level]}`;
  const blood = { no: '', external: ', bleeding', internal: ', bleeding internally' }[bleeding];
  return `${marks} on ${counted(boxes, 'box', 'boxes')}, ${stage}${down && !dead ? ', down' : ''}${blood}`;
}

function attack(event: Event<'attack'>, who: string, target: string): string {
  const { number, declared, against, result, margin } = event;
  const opening = `${who} attacks ${target}${declared > 1 ? ` (${number} of ${declared})` : ''}`;
  const ending = margin > 0 ? `Hit by ${margin}.` : 'Miss.';
  if (against === 'total')
    return `${opening}: ${result} (${working(event.attack)}) against ${result - margin} (${working(event.defense)}). ${ending}`;
  const pool = event.attack.slice(1).some(([, value]) => value !== 0) ? ` (${working(event.attack)})` : '';
  return `${opening}: ${dice(total(event.attack))}${pool}, ${successes(result)} against DV ${result - margin} (${working(event.defense)}). ${ending}`;
}

function damage(step: DamageStep): string {
  const raw = total(step.raw);
  const opening = `Raw damage ${raw} (${working(step.raw)})`;
  if (raw <= step.hardness) return `${opening} doesn't beat hardness ${step.hardness}.`;
  const pool = step.dice > Math.max(0, raw - step.soak) ? `the minimum of ${dice(step.dice)}` : dice(step.dice);
  const levels = counted(step.levels, `${step.type} level`);
  return `${opening} less soak ${step.soak} leaves ${pool}: ${levels}${step.fixed ? ', a third rounded up, as for any extra' : ''}.`;
}

const CAUSES = { timer: 'bleeds', turn: 'bleeds on her turn', action: 'bleeds with each action', dying: 'is dying' };

function sentence(event: FightEvent, { fighters, variant }: Replay): string {
  const who = event.who === null ? '' : fighters[event.who].name;
  switch (event.kind) {
    case 'enter':
    case 'aftermath':
      return `${who}: ${state(event.condition)}.`;
    case 'join-battle':
      return `${who} rolls Join Battle on ${dice(event.dice)}: ${event.botch ? 'a botch' : successes(event.successes)}, first action on tick ${event.firstAction}.`;
    case 'initiative':
      return `Turn ${event.place} goes to ${who}, with initiative ${signed(event.mod)}.`;
    case 'wait':
      return `${who} has no enemy with room to attack, and waits.`;
    case 'attack':
      return attack(event, who, fighters[event.target].name);
    case 'force':
      return `  Force ${total(event.force)} (${working(event.force)}).`;
    case 'damage':
      return `  ${damage(event)}`;
    case 'armor-like':
      return `  ${who}'s ${event.quality} [${signed(event.mod)}] cuts the harm from ${event.harm} to ${event.left}, and drops a rank.`;
    case 'wound':
      return `${who} takes ${event.levels} ${event.type}: ${state(event.condition)}.`;
    case 'ranks-lost': {
      const lowered = event.lowered.map(([name, mod]) => `${name} to ${rankOf(mod)}`).join(', ');
      return `${who} takes ${counted(event.ranks, event.failure ? 'Failure Rank' : 'Damage Rank')}${lowered && ` (${lowered})`}: ${state(event.condition)}.`;
    }
    case 'bleed':
      return `${who} ${CAUSES[event.cause]}, and loses ${counted(event.levels, 'level')}: ${state(event.condition)}.`;
    case 'clot':
      return `${who} makes a clot roll on ${dice(event.dice)}, and stops bleeding.`;
    case 'end': {
      const length = counted(event.duration, timeUnit(variant).name.slice(0, -1));
      const verdicts = {
        win: `Won by ${variant.sides[event.winner ?? 0].name}`,
        draw: 'A draw, with nobody standing',
        stalemate: 'A stalemate',
      };
      return `${verdicts[event.outcome]}, after ${length}.`;
    }
  }
}

function headingOf({ kind, tick }: FightEvent, { variant }: Replay, over: boolean): string {
  if (kind === 'enter' || kind === 'join-battle' || kind === 'initiative') return 'At the start';
  if (kind === 'aftermath') return `${counted(variant.limits.aftermath, 'tick')} after the fight`;
  if (over) return `Aftermath, tick ${tick}`;
  const unit = timeUnit(variant);
  return unit.name === 'rounds' ? `Round ${Math.floor(tick / unit.ticks) + 1}, tick ${tick}` : `Tick ${tick}`;
}

export function narrate(replay: Replay): string {
  const lines = [`Fight ${replay.fight} of seed ${replay.seed}, under ${replay.variant.name}`];
  let heading = '';
  let over = false;
  for (const event of replay.events) {
    if (event.kind === 'aftermath' && event.condition.on === 'ranks') continue;
    const next = headingOf(event, replay, over);
    if (next !== heading) lines.push('', next);
    heading = next;
    lines.push(`  ${sentence(event, replay)}`);
    over ||= event.kind === 'end';
  }
  return lines.join('\n');
}
