import { expect, test } from 'vitest';
import { plain } from '../../src/report/page/page.js';
import { STORIES } from '../../src/report/pages/stories.js';
import { scheduleAt, THIS_THREAD } from '../../src/run/schedule.js';
import { planLeague } from '../../src/study/league.js';
import { planSweep } from '../../src/study/sweep.js';
import { planTune } from '../../src/study/tune.js';
import { freeForAll, scenarioOf } from '../support/scenarios.js';

const twin = { extends: 'elite-soldier' };
const mirror = scenarioOf(freeForAll({ a: twin, b: twin }));

async function told(name, plan, options) {
  const results = await plan(mirror, { fights: 600, ...options }).play(scheduleAt(THIS_THREAD));
  return STORIES[name](mirror, results)
    .findings.flatMap(({ sentences }) => sentences.map(plain))
    .join(' ');
}

test('a sweep tells a trend and where it passes even, and nothing where nothing moves', async () => {
  // The twins have Melee 4, and the aftermath comes too late to change who wins.
  const show = ['a.win'];
  expect(await told('sweep', planSweep, { show, vary: ['combatants.a.traits.melee=8,4,0'] })).toMatch(
    /from 0 to 8, it rises from .* passes 50% between 0 and 8/,
  );
  expect(await told('sweep', planSweep, { show, vary: ['limits.aftermath=0,60'] })).toContain('no change can be told');
});

test('a search names the goals that conflict', async () => {
  const options = { vary: ['combatants.a.traits.melee=0,8'], goals: ['a.win > 60%', 'b.win > 60%'] };
  expect(await told('tune', planTune, options)).toMatch(/These goals conflict.*a.win > 60% and b.win > 60%/);
});

test('a league names no best between twins, and the worst where there is one', async () => {
  const text = await told('league', planLeague, { among: ['a', 'b', 'green-extra'] });
  expect(text).toMatch(/best score is too close to call between [ab] .* and [ab] /);
  expect(text).toContain('The worst score is that of green-extra');
});
