/** What a combatant is given that the rules don't allow, or that can't do what it seems to. */
import { motePoolsOf } from '../exalted/essence.js';
import { figuresOf } from '../exalted/figures.js';
import type { Charm } from '../game/charm.js';
import { type Combatant, isExtra } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { oxBodyWarnings } from '../health/ox-body.js';

function charmWarning(charm: Charm, combatant: Combatant): string | false {
  const { name, cost, effect, uncapped, trigger } = charm;
  const { free } = motePoolsOf(combatant);
  const { weaponCharmDice, parries } = figuresOf(combatant);
  if (cost.motes > free) return `can never pay for ${name}, with ${free} motes`;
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

export function warningsOf(combatant: Combatant, rules: Rules): string[] {
  const warnings = [
    ...(usesTrack(rules) ? oxBodyWarnings(combatant) : []),
    ...(rules.system === 'exalted' ? exaltedWarnings(combatant) : []),
  ];
  return warnings.filter((warning) => warning !== false);
}
