/** What a combatant is given that the rules don't allow, or that can't do what it seems to. */
import { motePoolsOf } from '../exalted/essence.js';
import { figuresOf } from '../exalted/figures.js';
import type { Charm } from '../game/charm.js';
import { type Combatant, isExtra } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { oxBodyWarnings } from '../health/ox-body.js';
import { motePoolsOf as pdqPoolsOf } from '../pdq/essence.js';
import { attacksWith, defendsWith } from '../pdq/qualities.js';
import { USUAL_AID } from '../scenario/tactics.js';

function charmWarning(charm: Charm, combatant: Combatant): string | false {
  const { name, cost, effect, uncapped, trigger } = charm;
  const { weaponCharmDice, parries } = figuresOf(combatant);
  if (cost.willpower > (isExtra(combatant) ? 0 : combatant.willpower)) return `has too little Willpower for ${name}`;
  if (charm.with === 'parry' && parries === 'nothing') return `has ${name}, but can't parry`;
  const capped =
    !uncapped && trigger.includes('attack') && (effect.dice ?? 0) + 2 * (effect.successes ?? 0) > weaponCharmDice;
  return capped && `gets at most ${weaponCharmDice} dice from Charms, which cuts ${name} short`;
}

function exaltedWarnings(combatant: Combatant): (string | false)[] {
  const { tactics, weapon, stunts, charms, stats, traits } = combatant;
  const isPrinted = stats.attack !== undefined && stats.charmDice === undefined && traits[weapon.ability] === 0;
  return [
    tactics.flurry !== 'best' &&
      tactics.flurry > weapon.rate &&
      `has a flurry of ${tactics.flurry}, which her weapon's Rate cuts to ${weapon.rate}`,
    isExtra(combatant) &&
      (stunts.some(Boolean) || tactics.willpower !== 0) &&
      "is an extra, and so doesn't stunt or spend Willpower",
    isPrinted &&
      charms.some(({ excellency }) => excellency) &&
      'has a printed attack, but her Charm dice are capped by traits that she lacks: give "stats.charmDice"',
    ...charms.map((charm) => charmWarning(charm, combatant)),
  ];
}

/** Like armour, these have no step of damage to work on. */
const OF_A_TRACK = ['damageDice', 'soak', 'hardness', 'lessDice', 'stopBleeding'];

function pdqWarnings(combatant: Combatant, rules: Rules): (string | false)[] {
  const { charms, qualities, stunts } = combatant;
  const { personal, peripheral, attuned, borrowed } = pdqPoolsOf(combatant, rules);
  const idle = charms.flatMap(({ name, effect, foe }) =>
    Object.keys({ ...effect, ...foe }).map(
      (key) => !usesTrack(rules) && OF_A_TRACK.includes(key) && `has ${name}, whose "${key}" does nothing on ranks`,
    ),
  );
  const misplaced = charms.map(({ name, quality, effect, trigger }) => {
    const own = qualities.find((one) => one.name === quality);
    const fights = own === undefined || attacksWith(own) || defendsWith(own, true) || trigger.includes('task');
    return !fights && Boolean(effect.shifts) && `has ${name} on "${quality}", which enters no attack or defence`;
  });
  return [
    isExtra(combatant) && stunts.some(Boolean) && "is an extra, and so doesn't stunt",
    borrowed > 0 &&
      attuned + borrowed > personal + peripheral &&
      'lacks the motes to attune what she has borrowed, and goes without',
    ...idle,
    ...misplaced,
  ];
}

export function warningsOf(combatant: Combatant, rules: Rules): string[] {
  const { charms, tactics } = combatant;
  const { free } = rules.system === 'pdq' ? pdqPoolsOf(combatant, rules) : motePoolsOf(combatant);
  const warnings = [
    ...(usesTrack(rules) ? oxBodyWarnings(combatant) : []),
    ...(rules.system === 'exalted' ? exaltedWarnings(combatant) : pdqWarnings(combatant, rules)),
    ...charms.map(({ name, cost }) => cost.motes > free && `can never pay for ${name}, with ${free} motes`),
    tactics.aid === 'after' &&
      String(tactics.if) !== String(USUAL_AID) &&
      'gives aid only after the fight, so the "if" in her tactics does nothing',
  ];
  return warnings.filter((warning) => warning !== false);
}
