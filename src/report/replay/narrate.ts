/** A fight, blow by blow, in words that a player can follow with the rules in hand. */
import type { FightEvent } from '../../fight/events.js';
import { scenesOf, timeUnit, type Variant } from '../../game/variant.js';
import type { Replay } from '../../run/replay.js';
import { counted } from '../numbers.js';
import { describeScene } from '../scenes.js';
import { sentence } from './sentences.js';

function isRecovery(event: FightEvent): boolean {
  return event.kind === 'sleep' || ('cause' in event && (event.cause === 'rest' || event.cause === 'recovery'));
}

function headingOf(event: FightEvent, variant: Variant, over: boolean): string {
  const { kind, tick } = event;
  if (variant.scene && (kind === 'aftermath' || isRecovery(event))) return 'At the end of the scene';
  if (variant.scene && variant.scene.kind !== 'fight') return tick > 0 ? `Tick ${tick}` : '';
  if (kind === 'enter' || kind === 'attune' || kind === 'join-battle' || kind === 'initiative') return 'At the start';
  if (kind === 'aftermath') return `${counted(variant.limits.aftermath, 'tick')} after the fight`;
  if (over) return `Aftermath, tick ${tick}`;
  const unit = timeUnit(variant);
  return unit.name === 'rounds' ? `Round ${Math.floor(tick / unit.ticks) + 1}, tick ${tick}` : `Tick ${tick}`;
}

/** @param part The variant, or the scene of it that these events are from. */
function linesOf(events: FightEvent[], part: Variant, replay: Replay): string[] {
  const isPeaceful = part.scene !== undefined && part.scene.kind !== 'fight';
  const lines: string[] = [];
  let heading = '';
  let over = false;
  for (const event of events) {
    if (event.kind === 'enter' && isPeaceful) continue;
    if (event.kind === 'aftermath' && (event.condition.on === 'ranks' || (isPeaceful && part.limits.aftermath === 0)))
      continue;
    const next = headingOf(event, part, over);
    if (next !== heading) lines.push('', next);
    heading = next;
    lines.push(`  ${sentence(event, replay)}`);
    over ||= event.kind === 'end';
  }
  return lines;
}

export function narrate(replay: Replay): string {
  const { variant, events } = replay;
  const title = `${replay.fight} of seed ${replay.seed}, under ${variant.name}`;
  if (variant.scenes.length === 0) return [`Fight ${title}`, ...linesOf(events, variant, replay)].join('\n');
  const scenes = scenesOf(variant).flatMap((part, index) => {
    const own = events.filter(({ scene }) => scene === index);
    const lines =
      own.length > 0 ? linesOf(own, part, replay) : ['  It is never reached, since a side in it is beaten.'];
    return ['', `== ${describeScene(part.scene, index)}`, ...(lines.length > 0 ? lines : ['  Nothing changes.'])];
  });
  return [`Run ${title}`, ...scenes].join('\n');
}
