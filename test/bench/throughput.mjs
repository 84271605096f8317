/** Each study, against a run of the same scenario that makes as many attacks. Neither writes a report. */
import { loadScenario } from '../../dist/index.js';
import { builds } from './generated.mjs';
import { DUEL, share, show } from './measure.mjs';
import { attacksIn, byCommand, byLibrary } from './played.mjs';
import { seconds } from './settings.mjs';

/**
 * How to count a study's attacks. `tune` and `weights` give only their fights, but their changes leave a fight about
 * as long as it was.
 */
const ATTACKS = {
  sweep: attacksIn,
  tune: ({ played }, perFight) => played * perFight,
  // The unchanged fights count once, however many lots of changes they are played beside.
  weights: ({ rows, weights, fights }, perFight) =>
    [...rows, ...weights].filter(({ read = true, metric }) => read && metric === 'win').length * fights * perFight,
  // Each bout has a row for both of its fighters.
  league: (results) => attacksIn(results) / 2,
};

/** The fights are those at 4 seconds. */
function studies() {
  const wide = { path: DUEL, vary: ['combatants.dawn.weapon.damage=7..16', 'limits.aftermath=41..80'] };
  const narrow = (name) => ({ path: `scenarios/${name}.yaml`, vary: ['limits.ticks=581..600'] });
  return [
    ['sweep of 400 points', { name: 'sweep', ...wide, fights: 10_000 }],
    ['tune of 400 points', { name: 'tune', ...wide, goals: ['solars.win > 50%'], fights: 100_000 }],
    ['weights', { name: 'weights', path: DUEL, fights: 100_000 }],
    ['league of 20', { name: 'league', path: builds(18), fights: 20_000 }, DUEL],
    ['charms: tune of 20 points', { name: 'tune', ...narrow('charms'), goals: ['sun.win > 10%'], fights: 100_000 }],
    ['charms: weights', { name: 'weights', path: 'scenarios/charms.yaml', fights: 5000 }],
    ['hunt: sweep of 20 points', { name: 'sweep', ...narrow('hunt'), fights: 2000 }],
    ['tomb: sweep of 20 points', { name: 'sweep', ...narrow('tomb'), fights: 2000 }],
  ];
}

export function throughput() {
  show("Attacks a second, as a share of run's", 'command', 'library');
  for (const [label, asked, path = asked.path] of studies()) {
    const study = { ...asked, fights: Math.ceil((asked.fights * seconds) / 4) };
    const perRun = attacksIn(byCommand({ name: 'run', path, fights: 1000 }).results) / 1000;
    const command = byCommand(study);
    const attacks = ATTACKS[study.name](command.results, perRun / loadScenario(path).variants.length);
    const run = byCommand({ name: 'run', path, fights: Math.ceil(attacks / perRun) });
    const library = byLibrary(study, command.results);
    const ofRun = ({ cost }) => share(attacks / cost / (attacksIn(run.results) / run.cost));
    show(label, ofRun(command), ofRun(library));
  }
}
