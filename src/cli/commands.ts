/** All that can be typed. The code of a command is loaded only once it is chosen, which is most of a start. */
import { Command, Option } from 'commander';
import { subfolderOf } from '../node/folder.js';
import { whole } from '../report/numbers.js';
import { checked, DEFAULT_FIGHTS, DEFAULT_SEED } from '../study/options.js';
import { VERSION } from '../study/version.js';
import { QUEUE_VARIABLE, withoutPasswords } from './address.js';
import {
  count,
  each,
  FORMATS,
  type Format,
  modifier,
  names,
  numbers,
  percentage,
  port,
  TOPICS,
  USUAL_PORT,
} from './options.js';

type Action = (...given: never[]) => void | Promise<void>;

/** The action of this name, from a module that is yet to be loaded. */
function from<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Action>>, name: Name) {
  return async (...given: unknown[]) => (await load())[name](...(given as never[]));
}

function withScenario(command: Command): Command {
  return command
    .argument('<scenario>', 'a YAML or JSON file, or the name of a shipped scenario')
    .option('--rules <a,b>', "the scenario's variants or any presets; the first is the baseline", names)
    .option('--set <path=value>', 'change a value, as in combatants.dawn.weapon.damage=+=2; may be repeated', each);
}

/** For questions that the rules alone can answer. */
function withAnyScenario(command: Command): Command {
  withScenario(command).registeredArguments[0].argOptional();
  return command;
}

function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same fights').argParser(count).default(DEFAULT_SEED);
}

function formatOption(choices: readonly Format[] = FORMATS): Option {
  return new Option('--format <format>', 'what is printed').choices(choices).default(choices[0]);
}

/** It has no parser, since Commander would quote an address that one refused. */
function queueOption(description: string): Option {
  return new Option(
    '--queue [address]',
    `${description}, as in redis://HOST:PORT (default address: $${QUEUE_VARIABLE})`,
  );
}

function varyOption(): Option {
  return new Option('--vary <path=values>', 'as in rules.health.multiplier=1..5:0.5, or a list: a,b; may be repeated')
    .argParser(each)
    .makeOptionMandatory();
}

/** What every command that plays fights takes. */
function withFights(command: Command): Command {
  const name = command.name() as keyof typeof DEFAULT_FIGHTS;
  return withScenario(command)
    .option(
      '--fights <number>',
      `fights under each variant; 1e6, 2m and 1,000,000 all work (default: ${whole(DEFAULT_FIGHTS[name])})`,
      count,
    )
    .option('--precision <0.1%>', 'play until each rate is known to this many points; --fights is the cap', percentage)
    .addOption(seedOption())
    .option('--workers <number>', 'threads (default: one for each core)', (text) => checked('workers', count(text)))
    .addOption(queueOption('play on the workers of this Redis'))
    .option('--out <folder>', `where the report goes (default: reports/<the file's name>/${subfolderOf(name)})`)
    .option('--no-report', 'write no files')
    .addOption(formatOption());
}

function withOutput(command: Command): Command {
  return command
    .addOption(formatOption())
    .option('--out <folder>', 'write the report there, in place of any earlier report');
}

export const program = new Command('unbowed')
  .description('A balance simulator for Exalted 2e, the Rocket Tag house rule and the PDQ conversion.')
  .version(VERSION)
  .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
  .exitOverride();

withFights(program.command('run').description('simulate, print a summary, and write the report')).action(
  from(() => import('./run.js'), 'run'),
);

const studies = () => import('./studies.js');

withFights(
  program
    .command('sweep')
    .description('run at each point of a grid of values, and chart how the figures move')
    .addOption(varyOption())
    .option('--show <figures>', 'what the table and charts show, as in dawn.death,duration.p90', names),
).action(from(studies, 'sweep'));

withFights(
  program
    .command('tune')
    .description('find the values that meet every goal')
    .addOption(varyOption())
    .option('--goal <goal>', `as in "duration.p50 <= 30" or "core: dawn.death < 5%"; may be repeated`, each),
).action(from(studies, 'tune'));

withFights(
  program
    .command('weights')
    .description("find what +1 and -1 of each of a combatant's traits do to her chances")
    .option('--of <combatant>', 'whose traits (default: the first of the first side)')
    .option('--side <side>', 'where she changes, if she stands on several (default: the first)'),
).action(from(studies, 'weights'));

withFights(
  program
    .command('league')
    .description('play every combatant against every other, and rank them')
    .option('--among <a,b,c>', 'who takes part, stock combatants too (default: everyone in the scenario)', names),
).action(from(studies, 'league'));

program
  .command('worker')
  .description('play the fights that commands on other machines send to a queue')
  .addOption(queueOption('the Redis to listen to'))
  .option('--workers <number>', 'threads (default: one for each core)', count)
  .action(from(() => import('./worker.js'), 'worker'));

withScenario(program.command('replay'))
  .description('tell one fight of a run, blow by blow, under each variant')
  .option('--fight <number>', 'which fight, from 1', count, 1)
  .addOption(seedOption())
  .addOption(formatOption(['table', 'json']))
  .action(from(() => import('./replay.js'), 'replay'));

const odds = program.command('odds').description('work out exact chances: of a pool, a task, an attack or bleeding');
const answers = () => import('./odds.js');

withOutput(odds.command('pool'))
  .description('a pool of d10s against a difficulty')
  .argument('[dice]', 'such as 8, 1-10 or 2,4,6 (default: 1-15)', numbers)
  .option('--difficulty <numbers>', 'the successes needed (default: 1-5)', numbers)
  .option('--tn <numbers>', 'the target number (default: 7)', numbers)
  .option('--single-tens', '10s count once, as for damage and for extras')
  .action(from(() => import('./pool.js'), 'pool'));

withOutput(withAnyScenario(odds.command('task')))
  .description("PDQ's ranks against each target number, on 2d6 and 3d6")
  .option('--bonus <number>', 'what other Qualities and shifts add, such as 2 or -4', modifier)
  .action(from(answers, 'task'));

withOutput(withScenario(odds.command('attack')))
  .description("one attack's harm, and its chance to fell, with no Charms or stunts")
  .argument('[attacker]', 'default: the first combatant')
  .argument('[target]', 'default: her first foe')
  .action(from(answers, 'attack'));

withOutput(withAnyScenario(odds.command('bleed')))
  .description('the chance to bleed out, by wound level and clot pool')
  .option('--who <name>', 'a combatant, or with no scenario exalt, mortal or extra (default: the first)')
  .option('--pools <numbers>', 'Stamina + Resistance (default: 2-10, and her own)', numbers)
  .option('--lethal <numbers>', 'the levels of the wound (default: the first box of each wound level)', numbers)
  .action(from(answers, 'bleed'));

program
  .command('play')
  .description('open the playground: sliders, an editor and live charts, in your browser')
  .argument('[scenario]', 'a file or a shipped scenario to open it with')
  .option('--port <number>', `0 for any (default: ${USUAL_PORT}, or any if that is taken)`, port)
  .option('--no-open', 'only print the address')
  .addOption(new Option('--export <folder>', 'write it out for a static host, and serve nothing').conflicts('port'))
  .action(from(() => import('./play.js'), 'play'));

withScenario(program.command('check'))
  .description("check a scenario, show each combatant's figures, and account for PDQ characters' points and XP")
  .addOption(formatOption())
  .action(from(() => import('./check.js'), 'check'));

program
  .command('list')
  .description('show the scenarios, rule sets, gear, Charms and combatants that come with Unbowed')
  .argument('[topic]', TOPICS.join(', '))
  .action(from(() => import('./list.js'), 'list'));

program
  .command('init')
  .description('write a commented scenario to start from')
  .argument('[file]', 'where to write it', 'scenario.yaml')
  .action(from(() => import('./init.js'), 'init'));
