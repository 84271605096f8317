import { expect, test } from 'vitest';
import { combatantsOf, freeForAll, problemsIn, variantOf } from '../support/scenarios.js';

const qualities = { 'Tiger Form': 'expert', Blademaster: 'master' };
const withHero = (hero, rules = 'pdq-exalted') => freeForAll({ hero: { qualities, ...hero } }, rules);
const heroOf = (hero, set, rules) => combatantsOf(variantOf(withHero(hero, rules), { set })).hero;

test('Special Moves and the spirit form become one list, in her own spelling', () => {
  const hero = {
    specialMoves: { Slash: 'blademaster', Feint: { quality: 'BLADEMASTER', chance: '25%' } },
    spiritForm: 'tiger-form',
  };
  expect(heroOf(hero, ['combatants.hero.spiritForm.chance*=0.5']).specialMoves).toEqual([
    { name: 'Slash', quality: 'Blademaster', chance: 1, spiritForm: false },
    { name: 'Feint', quality: 'Blademaster', chance: 0.25, spiritForm: false },
    { name: 'spirit form', quality: 'Tiger Form', chance: 0.5, spiritForm: true },
  ]);
});

test('a Charm is attached to a Quality of hers', () => {
  const charms = { 'first-excellency': { quality: 'tiger form', knack: 'yes' }, 'third-excellency': {} };
  const set = ['combatants.hero.charms.first-excellency.essence+=2'];
  expect(heroOf({ traits: { melee: 1 }, charms }, set, 'core').charms).toMatchObject([
    { quality: 'Tiger Form', essence: 3, knack: true },
    { quality: null, essence: 1, knack: false },
  ]);
});

test('a creation block takes either spelling, can be edited, and can be taken away', () => {
  const hero = { creation: { Favoured: 'blademaster', bought: { ranks: { tigerform: 1 } } } };
  expect(heroOf(hero, ['combatants.hero.creation.earned+=5']).creation).toMatchObject({
    favored: ['Blademaster'],
    earned: 5,
    bought: { ranks: [{ quality: 'Tiger Form', count: 1 }] },
  });
  expect(heroOf(hero, ['combatants.hero.creation=none']).creation).toBeNull();
});

test.each([
  [{ specialMoves: { Slash: 'Bladmaster' } }, 'Did you mean "Blademaster"?'],
  [{ specialMoves: { Slash: { chance: 0.5 } } }, '"Slash" needs a "quality"'],
  [{ spiritForm: { quality: 'Tigre Form' } }, 'Did you mean "Tiger Form"?'],
  [{ charms: { 'first-excellency': { quality: 'Bladmaster' } } }, 'Did you mean "Blademaster"?'],
  [{ qualities: { Sword: { rank: 'good', attune: 2 } } }, '"attune" is for an artifact'],
  [{ qualities: { Sword: { rank: 'good', artifact: 'borowed' } } }, 'Did you mean "borrowed"?'],
  [{ creation: { favored: ['Bladmaster'] } }, 'Did you mean "Blademaster"?'],
  [{ creation: { bought: { ranks: { Bladmaster: 1 } } } }, 'Did you mean "Blademaster"?'],
  [{ creation: { bought: { specialMoves: ['Slash'] } } }, 'no Special Move of hers called "Slash"'],
])('%j is refused in its place', (hero, cause) => {
  const problems = problemsIn(withHero(hero));
  expect(problems).toEqual([expect.stringMatching(/^test\.yaml:1:\d+: /)]);
  expect(problems[0]).toContain(cause);
});
