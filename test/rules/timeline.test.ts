import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Timeline } from '../../src/exalted/timeline.js';
import { NEVER } from '../../src/health/bleeding.js';
import { MOST } from '../../src/scenario/limits.js';

function booked(ticks) {
  const order = ticks.map((_, place) => ({ place, nextAction: 0 }));
  const timeline = new Timeline(order);
  for (const fighter of order) timeline.book(fighter, ticks[fighter.place]);
  return { order, timeline };
}

test('the earliest is due first, and of those on one tick the first in the acting order', () => {
  const waits = fc.array(fc.nat(8), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(waits, waits, (starts, speeds) => {
      const { order, timeline } = booked(starts);
      for (const speed of speeds) {
        const [due] = order.toSorted((a, b) => a.nextAction - b.nextAction);
        expect([timeline.next, timeline.first.place]).toEqual([due.nextAction, due.place]);
        timeline.book(due, due.nextAction + speed);
      }
    }),
    { seed: 1 },
  );
});

test('it has room for the last of the most fighters, on the last tick of the longest fight', () => {
  const { order, timeline } = booked([...new Array(MOST.fighters - 1).fill(NEVER), MOST.ticks - 1]);
  expect([timeline.next, timeline.first.place]).toEqual([MOST.ticks - 1, MOST.fighters - 1]);
  timeline.book(order.at(-1), NEVER);
  expect(timeline.next).toBeGreaterThanOrEqual(MOST.ticks);
});
