import { describe, expect, test } from 'vitest';
import { Bleeding } from '../../src/health/bleeding.js';
import { Body } from '../../src/health/body.js';
import { harmOf } from '../../src/health/damage.js';
import { Track } from '../../src/health/track.js';
import { alone, errorsFrom, freeForAll, simulate } from '../support/scenarios.js';
import { BEST, Script, WORST } from '../support/script.js';

const LETHAL = harmOf('lethal');

/** Her clot pool is 2 less her wound penalty, so from -2 on she can't clot. */
function bodyOf(entry, ruleSet, draw = BEST) {
  const { combatant, rules } = alone(entry, ruleSet);
  const track = new Track(combatant, rules);
  const body = new Body(track, new Bleeding(combatant, track, rules, 1000), new Script([], draw));
  body.losses = [];
  body.watcher = (event, tick) => body.losses.push(event.kind === 'clot' ? `clot ${tick}` : tick);
  body.restore(combatant.wounds);
  return body;
}

const rocketTag = (settings) => ({ extends: 'rocket-tag', ...settings });
const noClot = rocketTag({ bleeding: { clot: { who: 'exalts' } } });

describe('marking the track', () => {
  test('lethal pushes bashing down, and off the end', () => {
    const body = bodyOf({ wounds: { bashing: 5 } });
    body.takeHit(4, LETHAL, 0);
    expect(body.condition).toMatchObject({ lethal: 4, bashing: 3, down: true });
  });

  test('bashing past the last box turns boxes lethal, and then fills dying levels', () => {
    expect(bodyOf({ wounds: { bashing: 9 } }).condition).toMatchObject({ lethal: 2, bashing: 5 });
    expect(bodyOf({ wounds: { bashing: 16 } }).condition).toMatchObject({ lethal: 9, bashing: 0, dead: false });
    expect(bodyOf({ wounds: { bashing: 17 } })).toMatchObject({ dead: true, bledOut: false });
  });

  test('the dying clock runs from when lethal passes the boxes, and clotting does not stop it', () => {
    const body = bodyOf({ type: 'solar', traits: { stamina: 5, resistance: 5 } }, 'core', WORST);
    body.takeHit(7, LETHAL, 0);
    body.takeHit(1, LETHAL, 3);
    body.catchUp(100);
    expect(body.losses).toEqual(['clot 1', 'clot 4', 8, 13]);
    expect(body).toMatchObject({ dead: true, bledOut: true });
  });
});

describe('bleeding', () => {
  test('under Rocket Tag it starts at the first lethal -1, wherever bashing has reached', () => {
    expect(bodyOf({ wounds: { lethal: 3, bashing: 10 } }, 'rocket-tag').bleeding).toBe(false);
    expect(bodyOf({ wounds: { lethal: 4 } }, 'rocket-tag').bleeding).toBe(true);
    expect(bodyOf({ wounds: { lethal: 4 } }, rocketTag({ bleeding: { enabled: false } })).bleeding).toBe(false);
  });

  test('under core a mortal loses a level every Stamina minutes, and never clots', () => {
    const body = bodyOf({ traits: { stamina: 3, resistance: 5 } }, 'core', WORST);
    body.takeHit(1, LETHAL, 0);
    body.catchUp(400);
    expect(body.losses).toEqual([180, 360]);
  });

  test('at -1 it is a level a minute, and a second hit leaves the timer alone', () => {
    const body = bodyOf({}, noClot);
    body.takeHit(4, LETHAL, 0);
    body.takeHit(1, LETHAL, 30);
    body.endTurn(3, 40);
    body.catchUp(130);
    expect(body.losses).toEqual([60, 120]);
  });

  test('at -2 it is a level a turn, and at -4 one for each attack declared', () => {
    const lostOn = (lethal, attacks) => {
      const body = bodyOf({ wounds: { lethal } }, noClot);
      body.endTurn(attacks, 50);
      return body.lethal - lethal;
    };
    expect([lostOn(10, 3), lostOn(10, 0), lostOn(16, 2), lostOn(16, 0)]).toEqual([1, 1, 2, 1]);
  });

  test('after the fight a turn is 5 ticks, and at incap she bleeds every tick', () => {
    const body = bodyOf({ wounds: { lethal: 17 } }, noClot);
    body.rest(2);
    body.catchUp(60);
    expect(body.losses).toEqual([4, 9, 10, 11, 12, 13, 14]);
    expect(body.bledOut).toBe(true);
  });

  test('internal bleeding is half as fast, until a lethal hit', () => {
    const body = bodyOf({ wounds: { bashing: 25 } }, noClot);
    expect(body.condition.bleeding).toBe('internal');
    body.takeHit(1, LETHAL, 5);
    body.catchUp(7);
    expect(body.losses).toEqual([1, 3, 5, 6, 7]);
  });

  test("the first clot roll is on the tick after the wound, after that tick's loss", () => {
    const body = bodyOf({ traits: { resistance: 5 } }, 'rocket-tag', WORST);
    body.takeHit(19, LETHAL, 10);
    body.catchUp(60);
    expect(body.losses).toEqual([11, 'clot 11']);
  });

  test('a hit on someone who has clotted starts the timer again', () => {
    const body = bodyOf({ wounds: { lethal: 4 } }, rocketTag({ bleeding: { clot: { every: 'interval' } } }), WORST);
    body.takeHit(1, LETHAL, 70);
    body.catchUp(300);
    expect(body.losses).toEqual([59, 'clot 59', 130, 'clot 130']);
  });
});

describe('the chance to bleed out', () => {
  const deathOf = (clot, traits) =>
    simulate(freeForAll({ one: { traits, wounds: { lethal: 19 } } }, rocketTag({ bleeding: { clot } })), 40_000).row(
      'one.bledOut',
    );

  // From 19 lethal the fifth loss kills, so she gets four rolls. Two dice fall short of 2 successes on 72 of 100.
  test.each([
    [{}, { stamina: 3, resistance: 3 }, 0.72 ** 4],
    [{ every: 'interval' }, { stamina: 3, resistance: 3 }, 0.72 ** 4],
    [{ woundPenalty: false }, { stamina: 2 }, 0.72 ** 4],
    [{ difficulty: 1 }, { stamina: 3, resistance: 3 }, 0.36 ** 4],
    [{ whileDown: false }, { stamina: 5, resistance: 5 }, 1],
  ])('with clot %o and %o', (clot, traits, chance) => {
    expect(errorsFrom(deathOf(clot, traits), chance)).toBeLessThan(4);
  });

  test("an extra's 10s don't double on the roll", () => {
    const extra = { type: 'extra', traits: { stamina: 3, resistance: 3 }, wounds: { lethal: 1 } };
    const rules = rocketTag({ bleeding: { from: 0, clot: { difficulty: 6 } } });
    const { row } = simulate(freeForAll({ extra }, rules, { limits: { aftermath: 9 } }), 40_000);
    expect(errorsFrom(row('extra.stillBleeding'), (1 - 0.4 ** 6) ** 10)).toBeLessThan(4);
  });
});
