import { groupsOf, headCount, timeUnit } from '../../game/variant.js';
import type { Scenario } from '../../scenario/scenario.js';
import { replay } from '../../study/replay.js';
import type { Results } from '../../study/results.js';
import { finder, THE_FIGHT } from '../cast.js';
import { counted, whole } from '../numbers.js';
import type { Block } from '../page/page.js';
import { narrate } from '../replay/narrate.js';
import { playOf } from '../shown.js';

/** The lines kept from each end of a long log. */
const KEPT = 40;
/** With more, those lines would hardly get past Join Battle. */
const MOST_FIGHTERS = 100;

function cut(log: string, fight: number): string {
  const lines = log.split('\n');
  if (lines.length <= 2.5 * KEPT) return log;
  const gap = `[${whole(lines.length - 2 * KEPT)} lines are left out. "unbowed replay" with --fight ${fight} tells it all.]`;
  return [...lines.slice(0, KEPT), '', gap, '', ...lines.slice(-KEPT)].join('\n');
}

/** The shortest, median and longest fight of each variant, blow by blow. */
export function logs(scenario: Scenario, { examples, durations, rows, seed }: Results): Block[] {
  return scenario.variants.flatMap((variant) => {
    const own = examples.find((one) => one.variant === variant.name);
    const lengths = durations.filter((row) => row.variant === variant.name);
    const median = finder(rows)(variant.name, THE_FIGHT, 'duration.p50')?.value ?? 0;
    const lasting = (duration: number): string => `, ${counted(duration, timeUnit(variant).name.slice(0, -1))}`;
    if (!own || headCount(groupsOf(variant)) > MOST_FIGHTERS) return [];
    const fights: [string, number, string][] = [
      ['The shortest', own.shortest, lasting(lengths[0].duration)],
      ['A median one', own.median, lasting(median)],
      ['The longest', own.longest, lasting(lengths[lengths.length - 1].duration)],
    ];
    return (lengths.length > 1 ? fights : [['One', own.median, ''] as const]).map(([which, fight, length]): Block => {
      const [played] = replay({ ...scenario, variants: [variant] }, { fight, seed });
      return {
        kind: 'fold',
        summary: `${which} under ${variant.name}: ${playOf([variant])} ${fight}${length}`,
        blocks: [{ kind: 'listing', language: 'text', text: cut(narrate(played), fight) }],
      };
    });
  });
}
