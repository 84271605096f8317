import { expect, test } from 'vitest';
import { planLeague } from '../../src/study/league.js';
import { cyclesOf, ratingsOf } from '../../src/study/ratings.js';
import { placesGained, standingsOf } from '../../src/study/standings.js';
import { Sureness } from '../../src/study/sureness.js';
import { combatantsOf, scenarioOf } from '../support/scenarios.js';
import { FIGHTER, played } from '../support/studies.js';

test('ratings give back the strengths that results were made from', () => {
  const elo = [1200, 1450, 1550, 1800];
  const ratings = ratingsOf(elo.map((one) => elo.map((other) => 1 / (1 + 10 ** ((other - one) / 400)))));
  // One fight in a thousand is taken as drawn, which pulls the ends in by under 2 points.
  for (const [i, rating] of ratings.entries()) expect(Math.abs(rating - elo[i])).toBeLessThan(2);
});

test('ratings stay finite and in order where the better one never loses', () => {
  const places = Array.from({ length: 30 }, (_, i) => i);
  const ratings = ratingsOf(places.map((one) => places.map((other) => Number(one > other))));
  expect(ratings.every((rating, i) => Math.abs(rating) < 10_000 && (i === 0 || rating > ratings[i - 1]))).toBe(true);
});

test('cycles are found, longer ones too', () => {
  const beats = (...wins) => [0, 1, 2, 3].map((one) => [0, 1, 2, 3].map((other) => wins.includes(`${one}${other}`)));
  expect(cyclesOf(beats('01', '12', '02', '23'))).toEqual([]);
  expect(cyclesOf(beats('01', '12', '20', '30'))).toEqual([[0, 1, 2]]);
  expect(cyclesOf(beats('10', '21', '32', '03'))).toEqual([[0, 3, 2, 1]]);
});

test('a cycle or a dominant build is claimed only when the fights bear it out', () => {
  const claims = (fights, leads) => {
    const table = leads.map((row) => row.map((lead) => ({ fights, wins: 0.5 + lead, losses: 0.5 - lead })));
    const { standings, cycles } = standingsOf('core', ['rock', 'scissors', 'paper'], table, new Sureness(12));
    return [
      ...cycles.map(({ members }) => members.join()),
      ...standings.filter((s) => s.dominant).map((s) => s.subject),
    ];
  };
  const round = [
    [0, 0.05, -0.05],
    [-0.05, 0, 0.05],
    [0.05, -0.05, 0],
  ];
  const topped = [
    [0, 0.05, 0.05],
    [-0.05, 0, 0],
    [-0.05, 0, 0],
  ];
  // At 500 fights, 55% would pass a plain test of one pair.
  expect([claims(500, round), claims(500, topped)]).toEqual([[], []]);
  expect([claims(5000, round), claims(5000, topped)]).toEqual([['rock,scissors,paper'], ['rock']]);
});

// One league in twenty may make a false claim. Three in ten would happen to about one set of seeds in 90.
test('among clones hardly ever does anybody beat anybody, or is a rank sure', async () => {
  const combatants = Object.fromEntries([...'abcdef'].map((name) => [name, FIGHTER]));
  const scenario = scenarioOf({ rules: ['core'], combatants }, { sidesOptional: true });
  let claims = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const { standings, cycles } = await played(planLeague(scenario, { fights: 100, seed }));
    expect(cycles).toEqual([]);
    claims += Number(standings.some((one) => one.beats + one.losesTo > 0 || one.bestRank > 1 || one.worstRank < 6));
  }
  expect(claims).toBeLessThan(3);
});

test('the ranking moves where the rules reward another build', async () => {
  const combatants = {
    plain: FIGHTER,
    brute: { extends: 'plain', traits: { dexterity: 9 }, qualities: { Sword: 'poor' } },
    poet: { extends: 'plain', traits: { dexterity: 1 }, qualities: { Sword: 'epic' } },
  };
  const scenario = scenarioOf({ rules: ['core', 'pdq-exalted'], combatants, sides: { one: ['plain'] } });
  const { standings, rows } = await played(planLeague(scenario, { fights: 400 }));
  expect(standings.map(({ subject, dominant }) => `${subject}${dominant ? '!' : ''}`).join(' ')).toBe(
    'brute! plain poet poet! plain brute',
  );
  expect(placesGained(standings[2], standings[3])).toBe(2);

  const share = (subject, opponent, metric) =>
    rows.find((row) => row.subject === subject && row.opponent === opponent && row.metric === metric).value;
  const ends = [
    ['plain', 'poet', 'win'],
    ['poet', 'plain', 'win'],
    ['poet', 'plain', 'draw'],
    ['plain', 'poet', 'stalemate'],
  ];
  expect(ends.reduce((sum, end) => sum + share(...end), 0)).toBeCloseTo(1, 12);
});

test('an edit of every combatant reaches entrants who stand on no side, and a league has its limits', () => {
  const rules = [{ name: 'blunt', set: { 'combatants.*.weapon.damage': 0, 'sides.one': ['ann'] } }];
  const scenario = scenarioOf({ rules, combatants: { ann: FIGHTER }, sides: { one: ['ann'] } });
  const [[bout]] = planLeague(scenario, { among: ['Ann', 'elite soldier'] }).lineups;
  expect(Object.values(combatantsOf(bout)).map(({ weapon }) => weapon.damage)).toEqual([0, 0]);
  expect(() => planLeague(scenario)).toThrow('needs two combatants');

  const combatants = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`c${i}`, {}]));
  expect(() => planLeague(scenarioOf({ combatants, sides: { one: ['c0'] } }))).toThrow(
    '101 entrants, but the most is 100',
  );
});
