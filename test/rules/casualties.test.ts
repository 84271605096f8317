import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAMES } from '../../src/charms/situation.js';
import { fortuneOf } from '../../src/fight/fight.js';
import { scoresFor } from '../../src/fight/score.js';
import { fightOf } from '../../src/scenes/systems.js';
import { charmedScenario, convertedScenario } from '../support/arbitrary.js';
import { variantOf } from '../support/scenarios.js';

const COUNTS = {
  'allies.down': ({ health }) => health.down,
  'allies.bleeding': ({ body }) => body?.bleeding,
  'allies.bleedingOut': ({ health, body, standing }) => !standing && health.down && body?.bleeding,
};

test('the counts of her allies are what she would see if she looked at each', () => {
  const seen = new Set();
  const check = (document) => {
    const variant = variantOf(document);
    const fight = fightOf(variant, fortuneOf(1, 0), scoresFor([variant])[0]);
    fight.observe(({ kind, who }) => {
      const her = fight.fighters[who];
      if (!['attack', 'aid'].includes(kind) || !her.adept) return;
      for (const [name, counts] of Object.entries(COUNTS)) {
        let said: number;
        her.adept.holds((situation) => (said = NAMES[name](situation)), null);
        const allies = fight.fighters.filter((ally) => ally.side === her.side && ally !== her);
        for (const { body } of allies) body?.catchUp(fight.tick);
        if (said !== allies.filter(counts).length) expect.fail(`${name} is not ${said} on tick ${fight.tick}`);
        if (said > 1) seen.add(name);
      }
    });
    for (let number = 1; number <= 5; number++) fight.play(number);
  };
  fc.assert(fc.property(fc.oneof(charmedScenario, convertedScenario), check), {
    seed: 1,
    numRuns: 40,
    endOnFailure: true,
  });
  expect([...seen].sort()).toEqual(Object.keys(COUNTS).sort());
});
