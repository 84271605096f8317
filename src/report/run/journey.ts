import type { Variant } from '../../game/variant.js';
import type { Row } from '../../stats/rows.js';
import type { finder } from '../cast.js';
import { stated } from '../evidence.js';
import { listed, named, say, type Text } from '../page/page.js';
import { partyOf } from '../shown.js';

const MOST_NAMED = 4;

/** How the party fares in a run of scenes: whether it comes through, which fights it may lose, and whose Limit breaks. */
export function journey(variant: Variant, rowAt: ReturnType<typeof finder<Row>>): Text {
  const { name: party, groups } = partyOf(variant);
  const winIn = (scene?: string) => rowAt(variant.name, { scene, scope: 'side', subject: party }, 'win');
  const risky = variant.scenes.flatMap(({ name }) => winIn(name) ?? []).filter(({ high }) => high < 0.99);
  const hardest = risky.toSorted((a, b) => a.value - b.value).slice(0, MOST_NAMED);
  const fights = risky
    .filter((row) => hardest.includes(row))
    .map((row) => say`${stated(row)} at ${named(row.scene ?? '')}`);
  const breaks = groups
    .flatMap(
      ({ combatant }) =>
        rowAt(variant.name, { scope: 'combatant', subject: combatant.name, side: party }, 'limitBreak') ?? [],
    )
    .filter(({ value }) => value > 0)
    .slice(0, MOST_NAMED)
    .map((row) => say`for ${named(row.subject)} in ${stated(row)}`);
  return [
    ...say`${stated(winIn() as Row)} of runs take ${named(party)} through every scene.`,
    ...(fights.length > 0 ? say` The chance to win is ${listed(fights)}.` : []),
    ...(breaks.length > 0 ? say` Limit breaks ${listed(breaks)}.` : []),
  ];
}
