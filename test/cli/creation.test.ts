import { expect, test } from 'vitest';
import { workspace } from '../support/cli.js';

const SCENARIO = `
rules: [pdq-exalted, pdq-core-track]
combatants:
  scout:
    qualities: { Bow: { rank: master, use: attack }, Ride: master, Track: master, Cook: expert, Rash: poor }
    specialMoves: { Long Shot: Bow }
    creation: { pursuit: Hunting, motivation: "=Find the way home", favoured: [Bow], bought: { ranks: { Bow: 1 } } }
  wolf: { qualities: { Bite: epic } }
sides: { a: scout, b: wolf }
`;
const LEGAL = ['--set', 'combatants.scout.qualities.Bow=elite'];

test('check itemises a legal character once for variants that agree', () => {
  const { status, stdout, stderr } = workspace({ 'a.yaml': SCENARIO }).unbowed('check', 'a.yaml', ...LEGAL);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/^How .*/gm)).toEqual(['How scout was made, under pdq-exalted, pdq-core-track']);
  expect(stdout).toMatch(/ 5 +6 +Bow +Master, favoured\n.* 10 +7 +Bow +Master to Elite, favoured\n/s);
  expect(stdout).toMatch(/22 spent of 22 to 24, 6 of them favoured\n +XP: 7 spent of 12, 5 left\n +No rule is broken/);
});

test('an illegal one makes check exit with 1, in any format, and still runs', () => {
  const { unbowed } = workspace({ 'a.yaml': SCENARIO });
  const sentence = 'scout spends 20 Quality points, but gets 22 to 24.';
  const json = unbowed('check', 'a.yaml', '--format', 'json');
  const [scout, wolf] = JSON.parse(json.stdout);
  expect([json.status, scout.account.xp.spent, wolf.account]).toEqual([1, 3, undefined]);
  expect(scout.account.broken).toContainEqual({ step: 5, sentence });

  const csv = unbowed('check', 'a.yaml', '--format', 'csv');
  expect([csv.status, csv.stderr]).toEqual([1, 'Not legal by the rules of creation: scout.\n']);
  expect(csv.stdout).toContain(`pdq-exalted,scout,"broken, step 5","${sentence}"`);
  expect(csv.stdout).toContain('pdq-exalted,scout,"step 10 XP: Bow, Expert to Master, favoured",3');
  expect(csv.stdout).toContain("step 4: Motivation,'=Find");

  expect(unbowed('run', 'a.yaml', '--fights', 10, '--no-report')).toMatchObject({ status: 0, stderr: '' });
});
