/** What each combatant's traits, Qualities and gear come to under each variant. */
import { motePoolsOf, UNCAPPED } from '../exalted/essence.js';
import { figuresOf } from '../exalted/figures.js';
import { type Combatant, WOUND_LEVELS } from '../game/combatant.js';
import { DAMAGE_TYPES } from '../game/damage-type.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { groupsOf } from '../game/variant.js';
import { Bleeding } from '../health/bleeding.js';
import { Blow, soakOf } from '../health/damage.js';
import { Track } from '../health/track.js';
import { motePoolsOf as pdqPoolsOf } from '../pdq/essence.js';
import { Ranks } from '../pdq/ranks.js';
import type { Scenario } from '../scenario/scenario.js';
import { warningsOf } from './warnings.js';

/** The figure of each Charm is its name after this. */
export const CHARM = 'Charm: ';

export interface Sheet {
  variant: string;
  combatant: string;
  figures: Record<string, number | string>;
  warnings: string[];
}

function exaltedFigures(combatant: Combatant): Sheet['figures'] {
  const { joinBattle, attack, dodgeDV, parryDV, flurry, weaponCharmDice, dodgeCharmDice } = figuresOf(combatant);
  const { personal, peripheral, attuned, free } = motePoolsOf(combatant);
  const attacks = combatant.tactics.flurry === 'best' ? `up to ${flurry}` : flurry;
  return {
    ...{ joinBattle, attackPool: attack, speed: combatant.weapon.speed, attacks, dodgeDV, parryDV },
    ...(personal + peripheral > 0 && { motes: free, personal, peripheral, attuned }),
    ...(combatant.charms.length > 0 && weaponCharmDice < UNCAPPED && { weaponCharmDice, dodgeCharmDice }),
  };
}

function charmFigures({ charms }: Combatant): Sheet['figures'] {
  const prices = charms.map(({ name, cost, upTo, trigger }) => {
    if (trigger.length === 0) return [`${CHARM}${name}`, 'not simulated'];
    const parts = [
      cost.motes > 0 && `${cost.motes}m${upTo > 1 ? ' a step' : ''}`,
      cost.willpower > 0 && `${cost.willpower}wp`,
      cost.health > 0 && `${cost.health}hl`,
    ];
    return [`${CHARM}${name}`, parts.filter(Boolean).join(', ') || 'free'];
  });
  return Object.fromEntries(prices);
}

function pdqFigures(combatant: Combatant, rules: Rules): Sheet['figures'] {
  const { mods, capacity, downAt } = new Ranks(combatant, rules);
  const { personal, peripheral, attuned, borrowed, free } = pdqPoolsOf(combatant, rules);
  return {
    initiative: mods.initiative,
    attackMod: mods.attack,
    attacks: combatant.tactics.flurry,
    powerAttack: mods.power,
    defenseMod: mods.damageDefense,
    failureDefenseMod: mods.failureDefense,
    armorLike: mods.armorLike,
    ...(!usesTrack(rules) && { ranks: capacity, downAt }),
    ...(personal + peripheral > 0 && { motes: free, personal, peripheral, attuned: attuned + borrowed }),
  };
}

function trackFigures(combatant: Combatant, rules: Rules): Sheet['figures'] {
  const track = new Track(combatant, rules);
  const blow = new Blow(combatant, rules);
  const [unhurt] = new Bleeding(combatant, track, rules, 1).stages;
  return {
    damage: blow.base,
    damageType: blow.harm.type,
    minimumDice: blow.minimum,
    ...Object.fromEntries(DAMAGE_TYPES.map((type) => [`${type}Soak`, soakOf(combatant, type, false, rules)])),
    hardness: combatant.armor.hardness,
    ...Object.fromEntries(
      WOUND_LEVELS.flatMap((level, i) => (track.counts[i] > 0 ? [[`boxes ${level}`, track.counts[i]]] : [])),
    ),
    boxes: track.boxes,
    dying: track.dying,
    downAt: track.downAt,
    deadAt: track.deadAt,
    ...(rules.bleeding.enabled && { clotPool: unhurt.clot ? unhurt.clotDice : "can't clot" }),
  };
}

export function sheetsOf({ variants }: Scenario): Sheet[] {
  return variants.flatMap((variant) => {
    const { name, rules } = variant;
    const cast = new Map(groupsOf(variant).map(({ combatant }) => [combatant.name, combatant]));
    return [...cast.values()].map((combatant) => ({
      variant: name,
      combatant: combatant.name,
      figures: {
        type: combatant.type,
        essence: combatant.essence,
        ...(rules.system === 'exalted' ? exaltedFigures(combatant) : pdqFigures(combatant, rules)),
        ...(usesTrack(rules) && trackFigures(combatant, rules)),
        ...charmFigures(combatant),
      },
      warnings: warningsOf(combatant, rules),
    }));
  });
}
