/** A fight, blow by blow, in words that a player can follow with the rules in hand. */
import type { FightEvent } from '../../fight/events.js';
import { timeUnit } from '../../game/variant.js';
import type { Replay } from '../../run/replay.js';
import { counted } from '../numbers.js';
import { sentence } from './sentences.js';

function headingOf({ kind, tick }: FightEvent, { variant }: Replay, over: boolean): string {
  if (kind === 'enter' || kind === 'attune' || kind === 'join-battle' || kind === 'initiative') return 'At the start';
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
