/** Charms with their 2.5 costs, written as a scenario would write them. `pre-errata` sets the older ones. */
const excellency = { trigger: ['attack', 'defense'], excellency: true, reflexive: true };
const upshifts = { trigger: ['attack', 'defense', 'task'], excellency: true, effect: { shifts: 1 }, upTo: 'cap' };

export const CHARMS = {
  'first-excellency': {
    ...excellency,
    cost: { motes: 1 },
    effect: { dice: 1 },
    upTo: 'cap',
    byType: { 'dragon-blooded': { effect: { dice: 2 } } },
  },
  'second-excellency': { ...excellency, cost: { motes: 2 }, effect: { successes: 1 }, upTo: 'cap' },
  'third-excellency': {
    ...excellency,
    cost: { motes: 4 },
    effect: { reroll: true },
    byType: { 'dragon-blooded': { cost: { motes: 3 } }, sidereal: { cost: { motes: 3 } } },
  },
  'medicine-excellency': { extends: 'first-excellency', trigger: 'aid' },
  'resistance-excellency': { extends: 'first-excellency', trigger: 'clot' },
  'infinite-mastery': {
    trigger: 'turn',
    cost: { motes: 2, willpower: 1 },
    effect: { discount: 1 },
    upTo: 'self.charmDice',
    lasts: 'scene',
  },

  'seven-shadow-evasion': { trigger: 'defense', with: 'dodge', cost: { motes: 8 }, effect: { perfect: true } },
  'heavenly-guardian-defense': { trigger: 'defense', with: 'parry', cost: { motes: 8 }, effect: { perfect: true } },
  'adamant-skin-technique': { trigger: 'struck', cost: { motes: 8 }, effect: { perfect: true } },
  'flowing-body-evasion': { trigger: 'defense', with: 'dodge', cost: { motes: 10 }, effect: { perfect: true } },

  'hungry-tiger-technique': { trigger: 'attack', cost: { motes: 1 }, effect: { extraMargin: 1 } },
  'fire-and-stones-strike': { trigger: 'attack', cost: { motes: 1 }, effect: { damageDice: 1 }, upTo: 'self.strength' },
  'iron-whirlwind-attack': {
    trigger: 'turn',
    cost: { motes: 5, willpower: 1 },
    effect: { attacks: 'self.dexterity + 1' },
  },

  'spirit-strengthens-the-skin': { trigger: 'struck', cost: { motes: 1 }, effect: { lessDice: 1 }, upTo: 1000 },
  'solar-counterattack': { trigger: 'defense', with: 'parry', cost: { motes: 3 }, effect: { counterattack: true } },
  'dipping-swallow-defense': {
    trigger: 'defense',
    with: 'parry',
    cost: { motes: 2 },
    effect: { ignorePenalties: true },
  },
  'fivefold-bulwark-stance': {
    trigger: 'turn',
    with: 'parry',
    cost: { motes: 5, willpower: 1 },
    effect: { ignoreOnslaught: true, lessActionPenalty: 1 },
    speed: 6,
    lasts: 'scene',
  },
  'surprise-anticipation-method': { trigger: 'defense', cost: { motes: 1 }, effect: { alert: true } },

  'solar-excellency': { ...upshifts, cost: { motes: 3 } },
  'lunar-excellency': { ...upshifts, cost: { motes: 3 } },
  'dragon-blooded-excellency': { ...upshifts, cost: { motes: 2 } },
  'sidereal-excellency': {
    ...upshifts,
    cost: { motes: 6 },
    effect: { reroll: true, shifts: 1 },
    upTo: '(self.essence + 2) / 3',
  },
  'fists-of-iron': { trigger: 'attack', cost: { motes: 1 }, effect: { damage: 2, damageType: 'lethal' } },
  'perfect-defense': { trigger: 'defense', cost: { motes: 8 }, effect: { perfect: true } },
};
