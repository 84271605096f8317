/** The conversion's numbers for mote pools and for making a character. docs/creation.md says which are our readings. */
import type { AttunementRules, CreationRules, PoolRules } from '../../game/creation.js';

const nothing = { base: 0, essence: 0, will: 0, caste: 0, awakened: 0 };
const noFormula = { personal: nothing, peripheral: nothing };

export const POOLS: PoolRules = {
  solar: {
    personal: { ...nothing, essence: 3, will: 1, base: 4 },
    peripheral: { ...nothing, essence: 6, will: 1, caste: 1, base: 6 },
  },
  lunar: {
    personal: { ...nothing, essence: 2, will: 2, base: 2 },
    peripheral: { ...nothing, essence: 4, will: 3, caste: 1, base: 4 },
  },
  sidereal: {
    personal: { ...nothing, essence: 2, will: 1, base: 2 },
    peripheral: { ...nothing, essence: 5, will: 1, caste: 2 },
  },
  'dragon-blooded': noFormula,
  'god-blooded': noFormula,
  awakened: { personal: { ...nothing, essence: 1, will: 1, awakened: 1 }, peripheral: nothing },
  awakenedAt: 'good',
};

export const ATTUNEMENT: AttunementRules = { motesPerMod: 0.5, borrowedMultiple: 2 };

const exalt = { essence: 2, mostEssence: 10, caste: 'good', extraPoints: { least: 0, most: 0 } } as const;
const noCharms = { least: 0, most: 0, favored: 0, knacks: 0 };
const mortal = {
  essence: 1,
  mostEssence: 1,
  caste: 'none',
  extraPoints: { least: 4, most: 6 },
  charms: noCharms,
} as const;

export const CREATION: CreationRules = {
  solar: { ...exalt, charms: { least: 10, most: 10, favored: 4, knacks: 0 } },
  lunar: { ...exalt, charms: { least: 0, most: 8, favored: 2, knacks: 1 } },
  sidereal: { ...exalt, charms: { least: 0, most: 10, favored: 4, knacks: 0 } },
  'dragon-blooded': { ...exalt, charms: { least: 0, most: 7, favored: 2, knacks: 0 } },
  'god-blooded': { ...exalt, caste: 'average', charms: noCharms },
  awakened: { ...mortal, mostEssence: 10 },
  mortal,
  points: 18,
  favoredPoints: 6,
  pointsPerRank: 2,
  topRank: 'master',
  spendAll: true,
  weaknesses: 1,
  averageQualities: 0,
  essenceAboveMaster: 1,
  charmEssencePerRank: 2,
  specialMoves: 1,
  mostSpecialMoves: 3,
  spiritFormCounts: false,
  xp: 12,
  prices: {
    essence: { base: 7, perDot: 1 },
    charm: { full: 6, favored: 5 },
    specialMove: { full: 3, favored: 2 },
    newQuality: { full: 6, favored: 5 },
    rank: { full: 4, favored: 3 },
    rankAboveMaster: { full: 8, favored: 7 },
    combo: { base: 2, perCharm: 1 },
  },
};
