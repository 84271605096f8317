import { describe, expect, test } from 'vitest';
import { Blow, Protection, soakOf } from '../../src/health/damage.js';
import { oxBodyWarnings } from '../../src/health/ox-body.js';
import { Track } from '../../src/health/track.js';
import { alone } from '../support/scenarios.js';

function trackOf(entry, ruleSet) {
  const { combatant, rules } = alone(entry, ruleSet);
  return new Track(combatant, rules);
}

describe('the track', () => {
  test('core has 7 boxes and Rocket Tag 21, each with 3 dying levels', () => {
    expect(trackOf({}, 'core')).toMatchObject({ counts: [1, 2, 2, 0, 1, 1], downAt: 7, deadAt: 10 });
    expect(trackOf({}, 'rocket-tag')).toMatchObject({ counts: [3, 6, 6, 0, 3, 3], downAt: 19, deadAt: 24 });
  });

  test("a Solar's largest Ox-Body adds 3 boxes, or under Rocket Tag 15", () => {
    expect(trackOf({ type: 'solar', oxBody: 1 }, 'core').counts).toEqual([1, 3, 4, 0, 1, 1]);
    expect(trackOf({ type: 'solar', oxBody: 1 }, 'rocket-tag').boxes).toBe(21 + 15);
  });

  test.each([
    ['abyssal', [1, 3, 4, 0, 1, 1]],
    ['lunar', [1, 2, 6, 0, 1, 1]],
    ['sidereal', [2, 2, 2, 0, 1, 1]],
    ['dragon-blooded', [1, 3, 3, 0, 1, 1]],
    ['infernal', [1, 2, 5, 0, 2, 1]],
    ['spirit', [1, 3, 3, 0, 1, 1]],
    ['god-blooded', [1, 3, 3, 0, 1, 1]],
  ])('the Ox-Body of a %s', (type, counts) => {
    expect(trackOf({ type, oxBody: 1 }).counts).toEqual(counts);
  });

  test("a Lunar's purchases add dying levels, which are not multiplied", () => {
    expect(
      trackOf(
        {
          type: 'lunar',
          oxBody: [
            [-1, -1],
            [-1, -1],
          ],
        },
        'rocket-tag',
      ).dying,
    ).toBe(7);
  });

  test('fractions round half up, and a penalty keeps a box', () => {
    expect(trackOf({}, { health: { multiplier: 1.25 } }).counts).toEqual([1, 3, 3, 0, 1, 1]);
    expect(trackOf({}, { health: { multiplier: 0.1 } }).counts).toEqual([1, 1, 1, 0, 1, 1]);
    const tens = { health: { levels: [...new Array(50).fill(-1), 'incap'], multiplier: 1.15 } };
    expect(trackOf({}, tens).counts[1]).toBe(58);
  });

  test('Ox-Body is counted over all purchases before it is rounded', () => {
    expect(trackOf({ type: 'sidereal', oxBody: 2 }, { health: { oxBodyMultiplier: 1.5 } }).counts[0]).toBe(1 + 3);
  });

  test("an extra's track is never multiplied, and she dies in its last box", () => {
    expect(trackOf({ type: 'extra' }, 'core')).toMatchObject({ counts: [1, 0, 0, 1, 0, 1], deadAt: 3 });
    expect(trackOf({ type: 'extra' }, 'rocket-tag')).toMatchObject({
      counts: [1, 1, 1, 1, 1, 2],
      downAt: 6,
      deadAt: 7,
    });
  });

  test('last-incap, and dying levels by Stamina', () => {
    const rules = { extends: 'rocket-tag', health: { downAt: 'last-incap', dying: 'stamina' } };
    expect(trackOf({ traits: { stamina: 5 } }, rules)).toMatchObject({ downAt: 21, deadAt: 26 });
  });

  test('the wound level is that of the last filled box, and the penalty stops at 4', () => {
    const track = trackOf({});
    const filled = [0, 1, 2, 3, 4, 5, 6, 7, 12];
    expect(filled.map((boxes) => track.levelAt(boxes))).toEqual([0, 0, 1, 1, 2, 2, 4, 5, 5]);
    expect(track.penaltyAt(7)).toBe(4);
  });

  test('purchases past the limit are a warning', () => {
    const warnings = (entry) => oxBodyWarnings(alone(entry).combatant);
    expect(warnings({ type: 'solar', oxBody: 2, traits: { resistance: 2 } })).toEqual([]);
    expect(warnings({ type: 'infernal', oxBody: 3, traits: { resistance: 5 } })).toEqual([
      expect.stringContaining('would allow 2'),
    ]);
    expect(warnings({ type: 'spirit', oxBody: [[-4]] })).toEqual([expect.stringContaining("don't offer")]);
  });
});

describe('damage', () => {
  const armored = { traits: { stamina: 5 }, armor: { lethal: 7, bashing: 3, hardness: 4 } };

  test.each([
    ['solar', 'bashing', false, 'core', 5 + 3],
    ['solar', 'lethal', false, 'core', 2 + 7],
    ['mortal', 'lethal', false, 'core', 7],
    ['solar', 'aggravated', false, 'core', 7],
    ['solar', 'lethal', true, 'core', 2 + 3],
    ['solar', 'bashing', true, 'core', 5 + 2],
    ['solar', 'bashing', true, 'pre-errata', 5 + 1],
  ])('a %s soaks %s (piercing: %s) under %s', (type, damageType, piercing, ruleSet, soak) => {
    const { combatant, rules } = alone({ type, ...armored }, ruleSet);
    expect(soakOf(combatant, damageType, piercing, rules)).toBe(soak);
  });

  function diceFor(attacker, target, ruleSet, raws) {
    const [{ combatant, rules }, other] = [alone(attacker, ruleSet), alone(target, ruleSet)];
    return raws.map((raw) => new Protection(other.combatant, rules).dice(new Blow(combatant, rules), raw));
  }

  test('hardness stops raw damage up to itself, and the minimum applies above that', () => {
    expect(diceFor({ weapon: { overwhelming: 2 } }, armored, 'core', [4, 5, 9, 10])).toEqual([0, 2, 2, 3]);
  });

  test("Essence ping is the attacker's Essence, but never more than the raw damage", () => {
    expect(diceFor({ essence: 6, weapon: {} }, armored, 'rocket-tag', [5, 8, 14])).toEqual([5, 6, 7]);
    expect(diceFor({ essence: 6, weapon: {} }, armored, 'core', [5, 8])).toEqual([1, 1]);
  });

  test('an extra takes a third of the dice, rounded up, unless damage is rolled', () => {
    const levels = (ruleSet) => {
      const { combatant, rules } = alone({ type: 'extra' }, ruleSet);
      return [1, 3, 4, 7].map((dice) => new Protection(combatant, rules).levels(new Blow(combatant, rules), dice, 0));
    };
    expect(levels('core')).toEqual([1, 1, 2, 3]);
    expect(levels({ damage: { extras: 'rolled' } })).toEqual([0, 0, 0, 0]);
  });
});
