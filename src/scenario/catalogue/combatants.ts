/** Stock combatants of our own making, to use or to extend, written as a scenario would write them. */
import { CHARACTERS } from './characters.js';

const troops = {
  'green-soldier': {
    traits: { dexterity: 2, melee: 2, dodge: 1, awareness: 1, resistance: 1 },
    weapon: 'short-sword',
    armor: 'buff-jacket',
  },
  'regular-soldier': {
    traits: { strength: 3, dexterity: 3, stamina: 3, melee: 2, dodge: 2, awareness: 2, resistance: 2 },
    weapon: 'chopping-sword',
    armor: 'buff-jacket',
  },
  'elite-soldier': {
    extends: 'regular-soldier',
    traits: { wits: 3, melee: 4, dodge: 3, awareness: 3, resistance: 3, war: 2 },
    armor: 'lamellar',
  },
  'green-extra': { extends: 'green-soldier', type: 'extra' },
  'regular-extra': { extends: 'regular-soldier', type: 'extra' },
  'elite-extra': { extends: 'elite-soldier', type: 'extra' },
  medic: {
    traits: { dexterity: 3, wits: 4, perception: 3, medicine: 4, melee: 1, dodge: 2, awareness: 2, resistance: 1 },
    weapon: 'knife',
    armor: 'buff-jacket',
    tactics: { aid: 'during' },
  },
  demon: {
    type: 'spirit',
    essence: 3,
    willpower: 6,
    traits: {
      strength: 6,
      dexterity: 4,
      stamina: 5,
      wits: 3,
      martialArts: 4,
      dodge: 2,
      awareness: 3,
      resistance: 3,
      athletics: 4,
    },
    oxBody: 2,
    weapon: { accuracy: 1, damage: '4L', rate: 2, ability: 'martial arts' },
    armor: { lethal: 3, bashing: 4 },
    charms: ['first-excellency'],
  },
};

const starting = {
  strength: 3,
  dexterity: 4,
  stamina: 3,
  wits: 3,
  melee: 4,
  dodge: 3,
  awareness: 3,
  resistance: 2,
  athletics: 2,
};
const veteran = {
  willpower: 7,
  virtues: { compassion: 2, conviction: 4, temperance: 3, valor: 4 },
  essence: 4,
  traits: {
    strength: 4,
    dexterity: 5,
    stamina: 4,
    wits: 4,
    melee: 5,
    specialty: 2,
    dodge: 4,
    awareness: 4,
    resistance: 4,
    athletics: 3,
  },
  armor: 'artifact-lamellar',
};

const exalts = {
  'starting-solar': {
    type: 'solar',
    traits: starting,
    oxBody: 1,
    weapon: { extends: 'daiklave', material: 'orichalcum' },
    armor: 'artifact-chain-shirt',
    charms: ['heavenly-guardian-defense', 'dipping-swallow-defense', 'hungry-tiger-technique', 'first-excellency'],
  },
  'veteran-solar': {
    extends: 'starting-solar',
    ...veteran,
    oxBody: 2,
    charms: {
      'iron-whirlwind-attack': {},
      'solar-counterattack': {},
      'fivefold-bulwark-stance': {},
      'infinite-mastery': {},
    },
    combos: [['heavenly-guardian-defense', 'iron-whirlwind-attack', 'hungry-tiger-technique', 'first-excellency']],
  },
  'starting-abyssal': {
    type: 'abyssal',
    traits: { ...starting, strength: 4 },
    weapon: { extends: 'reaver-daiklave', material: 'soulsteel' },
    armor: 'artifact-breastplate',
    charms: ['seven-shadow-evasion', 'hungry-tiger-technique', 'first-excellency'],
  },
  'veteran-abyssal': {
    extends: 'starting-abyssal',
    ...veteran,
    oxBody: 2,
    charms: { 'iron-whirlwind-attack': {}, 'infinite-mastery': {} },
    combos: [['seven-shadow-evasion', 'iron-whirlwind-attack', 'hungry-tiger-technique', 'first-excellency']],
  },
  'starting-infernal': {
    type: 'infernal',
    traits: { ...starting, stamina: 4, resistance: 3 },
    oxBody: 1,
    weapon: 'grimcleaver',
    armor: 'artifact-breastplate',
    charms: ['spirit-strengthens-the-skin', 'first-excellency'],
  },
  'veteran-infernal': { extends: 'starting-infernal', ...veteran, oxBody: 3, charms: { 'adamant-skin-technique': {} } },
  'starting-lunar': {
    type: 'lunar',
    traits: { ...starting, strength: 4, dexterity: 5, stamina: 4, melee: 3 },
    oxBody: 2,
    weapon: { extends: 'dire-lance', material: 'moonsilver' },
    armor: 'artifact-chain-shirt',
    charms: ['first-excellency'],
  },
  'veteran-lunar': {
    extends: 'starting-lunar',
    ...veteran,
    traits: { ...veteran.traits, strength: 6, stamina: 5 },
    oxBody: 3,
    charms: { 'flowing-body-evasion': {} },
    combos: [['flowing-body-evasion', 'first-excellency']],
  },
  'starting-sidereal': {
    type: 'sidereal',
    traits: { ...starting, dodge: 5, wits: 4 },
    oxBody: 1,
    weapon: { extends: 'short-daiklave', material: 'starmetal' },
    armor: 'artifact-chain-shirt',
    charms: ['first-excellency', 'third-excellency'],
  },
  'veteran-sidereal': {
    extends: 'starting-sidereal',
    ...veteran,
    essence: 5,
    traits: { ...veteran.traits, dodge: 5 },
    oxBody: 3,
    armor: 'artifact-breastplate',
    charms: { 'surprise-anticipation-method': {} },
  },
  'starting-dragon-blooded': {
    type: 'dragon-blooded',
    traits: starting,
    oxBody: 1,
    weapon: { extends: 'daiklave', material: 'jade' },
    armor: 'artifact-reinforced-buff-jacket',
    charms: ['first-excellency'],
  },
  'veteran-dragon-blooded': {
    extends: 'starting-dragon-blooded',
    ...veteran,
    oxBody: 3,
    armor: 'artifact-reinforced-breastplate',
    charms: { 'third-excellency': {} },
  },
};

/** Three ways to spend one Solar's experience. */
const builds = {
  'paranoia-build': {
    extends: 'starting-solar',
    essence: 3,
    willpower: 7,
    traits: { dexterity: 5, dodge: 5 },
    oxBody: 0,
    charms: ['surprise-anticipation-method', 'seven-shadow-evasion', 'adamant-skin-technique', 'first-excellency'],
    combos: [['surprise-anticipation-method', 'seven-shadow-evasion', 'adamant-skin-technique', 'first-excellency']],
  },
  'ox-body-tank': {
    extends: 'starting-solar',
    essence: 3,
    traits: { stamina: 5, resistance: 5 },
    oxBody: 4,
    armor: 'artifact-lamellar',
    charms: ['spirit-strengthens-the-skin', 'resistance-excellency', 'first-excellency'],
  },
  'glass-cannon': {
    extends: 'starting-solar',
    essence: 3,
    traits: { strength: 5, dexterity: 5, stamina: 2, melee: 5, specialty: 3, dodge: 1, resistance: 1 },
    oxBody: 0,
    weapon: { extends: 'grand-daiklave', material: 'orichalcum' },
    armor: 'chain-shirt',
    charms: ['iron-whirlwind-attack', 'hungry-tiger-technique', 'first-excellency', 'fire-and-stones-strike'],
    combos: [['iron-whirlwind-attack', 'hungry-tiger-technique', 'first-excellency', 'fire-and-stones-strike']],
  },
};

export const COMBATANTS = { ...troops, ...exalts, ...builds, ...CHARACTERS };
