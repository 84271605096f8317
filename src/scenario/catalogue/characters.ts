/**
 * Stock PDQ characters of our own making, written as a scenario would write them. Each with a `creation` block is a
 * legal starting character. Weapons and armour are for the health track; on ranks, only a bashing weapon matters.
 */
import { EXALTS } from './pdq-exalts.js';

const mortals = {
  'pdq-heroic-mortal': {
    qualities: {
      'Veteran of the Legions': { rank: 'expert', use: ['attack', 'defense'] },
      'Spear and Shield': { rank: 'expert', use: 'attack' },
      Lamellar: { rank: 'expert', use: 'armor' },
      'Hard to Kill': { rank: 'good', use: 'toughness' },
      'Sleeps Lightly': { rank: 'expert', use: 'initiative' },
      Quartermaster: 'expert',
      'Knows the Roads': 'master',
      'Field Dressing': { rank: 'good', use: 'healing' },
      Superstitious: 'poor',
    },
    specialMoves: { 'Set Against the Charge': { quality: 'Spear and Shield', chance: 0.3 } },
    weapon: 'spear',
    armor: 'lamellar',
    creation: {
      pursuit: 'Soldiering',
      motivation: 'Bring her company home alive',
      favored: ['Veteran of the Legions', 'Spear and Shield', 'Quartermaster'],
      bought: { ranks: { 'Spear and Shield': 1, Quartermaster: 1, 'Field Dressing': 1 } },
    },
  },
  'pdq-awakened-mortal': {
    qualities: {
      'Awakened Essence': { rank: 'expert', use: 'awakened' },
      'Temple Boxing': { rank: 'master', use: ['attack', 'defense'] },
      Serene: { rank: 'expert', use: 'will' },
      'Ironwood Staff': { rank: 'good', use: 'power-attack', artifact: true },
      Herbalist: { rank: 'expert', use: 'healing' },
      'Spirit Lore': 'master',
      Unworldly: 'poor',
    },
    charms: { 'fire-and-stones-strike': { quality: 'Temple Boxing' } },
    specialMoves: { 'Sweep the Threshold': { quality: 'Temple Boxing', chance: 0.3 } },
    weapon: 'staff',
    creation: {
      pursuit: 'Martial arts studies',
      motivation: 'Rebuild her burnt temple',
      favored: ['Temple Boxing', 'Ironwood Staff'],
      bought: { ranks: { 'Temple Boxing': 1, 'Spirit Lore': 1 }, charms: ['fire-and-stones-strike'] },
    },
  },
  'pdq-god-blooded': {
    type: 'god-blooded',
    motes: 12,
    qualities: {
      "River God's Daughter": { rank: 'good', use: 'caste' },
      Harpooner: { rank: 'master', use: 'attack' },
      'Slippery as an Eel': { rank: 'master', use: ['defense', 'initiative'] },
      'Scaled Skin': { rank: 'good', use: 'toughness' },
      'River Pilot': 'expert',
      Haggler: 'good',
      'Sickens on Dry Land': 'poor',
    },
    charms: { 'Breathe the River': { quality: 'River Pilot' } },
    specialMoves: { 'Strike from the Water': { quality: 'Harpooner', chance: 0.2 } },
    weapon: 'spear',
    armor: 'buff-jacket',
    creation: {
      pursuit: 'Life on the river',
      motivation: 'Make her father own her',
      favored: ['Harpooner', 'River Pilot'],
      bought: { ranks: { "River God's Daughter": 1, Harpooner: 1 }, charms: ['Breathe the River'] },
    },
  },
};

const opponents = {
  'pdq-extra': {
    type: 'extra',
    qualities: { 'Hired Blade': { rank: 'good', use: ['attack', 'defense'] } },
    weapon: 'short-sword',
    armor: 'buff-jacket',
  },
  'pdq-hungry-ghost': {
    type: 'spirit',
    essence: 1,
    qualities: {
      'Tooth and Nail': { rank: 'master', use: 'attack' },
      Scuttling: { rank: 'expert', use: ['defense', 'initiative'] },
      'Feels No Pain': { rank: 'good', use: 'toughness' },
      'Fears the Sun': 'poor',
    },
    weapon: { damage: '2L' },
  },
  'pdq-beast': {
    durable: true,
    qualities: {
      Predator: { rank: 'master', use: ['attack', 'initiative'] },
      'Crushing Jaws': { rank: 'expert', use: 'power-attack' },
      'Thick Hide': { rank: 'master', use: 'toughness' },
      Huge: { rank: 'elite', use: 'might' },
      'Small Brain': 'poor',
    },
    health: ['-0', '-0', -1, -1, -1, -2, -2, -2, -4, 'incap'],
    weapon: { damage: '4L' },
    armor: { lethal: 3, bashing: 5 },
  },
  'pdq-tomb-guardian': {
    type: 'spirit',
    essence: 4,
    qualities: {
      'Tireless Sentinel': { rank: 'elite', use: ['attack', 'defense'] },
      'Bronze Glaive': { rank: 'expert', use: 'power-attack' },
      'Jade Plating': { rank: 'expert', use: 'armor-like' },
      Colossal: { rank: 'master', use: 'might' },
      'Built to Last': 'master',
      Ponderous: { rank: 'poor', use: 'initiative' },
    },
    oxBody: 3,
    weapon: 'great-axe',
    armor: 'articulated-plate',
  },
};

export const CHARACTERS = { ...EXALTS, ...mortals, ...opponents };
