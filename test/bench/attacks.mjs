/** What an attack costs on one worker, in each kind of fight. */
import { ok } from 'node:assert';
import { ARMIES, battlesOf } from './generated.mjs';
import { DUEL, show, times } from './measure.mjs';
import { byLibrary, checkAgreement, fightsFor, rowOf, simulated, trialOf } from './played.mjs';
import { seconds } from './settings.mjs';

const under = (rules, path, ...set) => ({ path, rules: [rules], set });
const nanoseconds = (cost) => (cost * 1e9).toFixed(0);

/** `net` is the slope between a short run and a long one, which leaves out starting and warming up. */
function costOf(scenario) {
  const short = simulated(scenario, fightsFor(seconds / 4, trialOf(scenario)));
  const long = simulated(scenario, 4 * short.fights);
  checkAgreement(short, long);
  return { long, whole: long.cost / long.attacks, net: (long.cost - short.cost) / (long.attacks - short.attacks) };
}

let plain;
/** What every other cost is held against. */
function duel() {
  plain ??= costOf(under('rocket-tag', DUEL));
  return plain;
}

const COLUMNS = ['ns, whole', 'ns, net', 'net / duel'];
const cellsOf = ({ whole, net }) => [nanoseconds(whole), nanoseconds(net), times(net / duel().net)];

const FIGHTS = [
  ['skirmish', 'rocket-tag'],
  ['medics', 'rocket-tag'],
  ['paranoia', 'rocket-tag'],
  ['charms', 'rocket-tag'],
  ['gauntlet', 'rocket-tag'],
  ['qualities', 'pdq-exalted'],
  ['qualities', 'pdq-rocket-tag'],
  ['a duel with Charms', 'pdq-exalted', 'test/bench/pdq-charms.yaml'],
  ['excellencies', 'pdq-exalted'],
  ['tomb', 'pdq-exalted'],
];

export function attacks() {
  show('The cost of an attack', ...COLUMNS, 'by library');
  const row = (label, cost) => {
    const { study, results, attacks } = cost.long;
    show(label, ...cellsOf(cost), nanoseconds(byLibrary(study, results).cost / attacks));
  };
  row('the duel case, rocket-tag', duel());
  for (const [name, rules, path = `scenarios/${name}.yaml`] of FIGHTS)
    row(`${name}, ${rules}`, costOf(under(rules, path)));
}

/** Shows some fights of one kind, each against the first. */
function series(labels, scenarios) {
  const costs = scenarios.map(costOf);
  for (const [i, cost] of costs.entries()) show(labels[i], ...cellsOf(cost), times(cost.net / costs[0].net));
  return costs.map(({ long }) => long.results);
}

export function battles() {
  show('An attack in a fresh battle, rocket-tag', ...COLUMNS, 'net / of 20');
  const sizes = [20, 200, 1000];
  for (const [kind, army] of Object.entries(ARMIES)) {
    const scenarios = battlesOf(army, sizes).map((path) => under('rocket-tag', path));
    series(
      sizes.map((size) => `${size}, ${kind}`),
      scenarios,
    );
  }
}

/** Each changes the duel by a small amount and by a large one. `shows` makes sure that the large one took hold. */
const EXTREMES = [
  {
    label: (ticks) => `a stalemate of ${ticks} ticks`,
    amounts: [600, 100_000],
    edits: (ticks) => ['combatants.*.armor.hardness=1000', `limits.ticks=${ticks}`],
    shows: (_, large) => rowOf(large, 'duration.mean').value === 100_000,
  },
  {
    // The DVs and the tracks keep pace, so that about as many attacks hit, and the fight goes on about as long.
    label: (dice) => `${dice} more dice to hit, and of damage`,
    amounts: [0, 100, 900],
    edits: (dice) => [
      ...['accuracy', 'defense', 'damage'].map((figure) => `combatants.*.weapon.${figure}+=${dice}`),
      `rules.health.multiplier=${3 + 0.4 * dice}`,
    ],
    shows: (small, large) => rowOf(large, 'damageDealt.mean').value > 5 * rowOf(small, 'damageDealt.mean').value,
  },
  {
    label: (multiplier) => `a track ${multiplier} times the plain one`,
    amounts: [3, 900],
    edits: (multiplier) => [`rules.health.multiplier=${multiplier}`, 'limits.ticks=100000'],
    shows: (small, large) => rowOf(large, 'attacks.mean').value > 10 * rowOf(small, 'attacks.mean').value,
  },
];

export function extremes() {
  show('An attack in the duel case, stretched', ...COLUMNS, 'net / least');
  for (const { label, amounts, edits, shows } of EXTREMES) {
    const scenarios = amounts.map((amount) => under('rocket-tag', DUEL, ...edits(amount)));
    ok(shows(...series(amounts.map(label), scenarios)), `${label(amounts.at(-1))}: the fights don't show it`);
  }
}
