import { type Command, InvalidArgumentError } from 'commander';
import { plainDashes } from '../game/names.js';
import { ReportFolder } from '../node/folder.js';
import { loadScenario, locate } from '../node/load.js';
import { filesOf } from '../report/files.js';
import { attackReport, bleedReport, type OddsReport, poolReport, taskReport } from '../report/odds/reports.js';
import { attackOdds } from '../study/odds/attack.js';
import { type BleedOptions, bleedOdds } from '../study/odds/bleed.js';
import { plainScenario } from '../study/odds/cast.js';
import { fromTo } from '../study/odds/numbers.js';
import { poolOdds } from '../study/odds/pool.js';
import { TASK_RULES, type TaskOptions, taskOdds } from '../study/odds/task.js';
import { formatOption, type ScenarioFlags, withScenario } from './options.js';
import { note, print } from './output.js';
import { wordsThatMatter } from './simulate.js';

const FORMATS = {
  table: ({ text }: OddsReport) => text(),
  json: (_: OddsReport, odds: object) => JSON.stringify(odds, null, 2),
  csv: ({ tables }: OddsReport) => Object.values(tables())[0],
};

interface Flags extends ScenarioFlags {
  format: keyof typeof FORMATS;
  out?: string;
}

/** Reads 8, 1-10, 1..10 and 2,4,6 alike. */
function numbers(text: string, earlier: number[] = []): number[] {
  const listed = plainDashes(text)
    .split(',')
    .flatMap((part) => {
      const [, first, last = first] = /^\s*(0|[1-9]\d{0,3})\s*(?:(?:-|\.\.)\s*(\d{1,4})\s*)?$/.exec(part) ?? [];
      if (Number(first) <= Number(last)) return fromTo(Number(first), Number(last));
      throw new InvalidArgumentError(
        'It must be a whole number under 10000, a range such as 1-10, or a list such as 2,4,6.',
      );
    });
  return [...earlier, ...listed];
}

function modifier(text: string): number {
  const plain = plainDashes(text).trim();
  if (/^[+-]?\d+$/.test(plain)) return Number(plain);
  throw new InvalidArgumentError('It must be a whole number, such as 2 or -4.');
}

function withOutput(command: Command): Command {
  return command
    .addOption(formatOption(FORMATS))
    .option('--out <folder>', 'write the report there, in place of any earlier report');
}

/** For questions that the rules alone can answer. */
function withAnyScenario(command: Command): Command {
  withScenario(command).registeredArguments[0].argOptional();
  return command;
}

async function answer(odds: object, report: OddsReport, { format, out }: Flags, scenario?: string): Promise<void> {
  if (out !== undefined) {
    const page = await report.page(wordsThatMatter());
    const files = await filesOf({ tables: report.tables(), charts: report.charts(), page });
    new ReportFolder(scenario === undefined ? out : locate(scenario), [...files.keys()], out).write(files);
  }
  print(FORMATS[format](report, odds));
  if (out !== undefined) note(`\nThe report is in ${out}`);
}

export function addOdds(program: Command): void {
  const parent = program
    .command('odds')
    .description('work out exact chances: of a pool, a task, an attack or bleeding');

  withOutput(parent.command('pool'))
    .description('a pool of d10s against a difficulty')
    .argument('[dice]', 'such as 8, 1-10 or 2,4,6 (default: 1-15)', numbers)
    .option('--difficulty <numbers>', 'the successes needed (default: 1-5)', numbers)
    .option('--tn <numbers>', 'the target number (default: 7)', numbers)
    .option('--single-tens', '10s count once, as for damage and for extras')
    .action(
      (dice: number[] | undefined, flags: Flags & { difficulty?: number[]; tn?: number[]; singleTens?: true }) => {
        const { difficulty: difficulties, tn: targetNumbers, singleTens } = flags;
        const odds = poolOdds({ dice, difficulties, targetNumbers, tensDouble: !singleTens });
        return answer(odds, poolReport(odds), flags);
      },
    );

  withOutput(withAnyScenario(parent.command('task')))
    .description("PDQ's ranks against each target number, on 2d6 and 3d6")
    .option('--bonus <number>', 'what other Qualities and shifts add, such as 2 or -4', modifier)
    .action((path: string | undefined, flags: Flags & TaskOptions) => {
      const scenario = path === undefined ? plainScenario({ rules: TASK_RULES, ...flags }) : loadScenario(path, flags);
      const odds = taskOdds(scenario, flags);
      return answer(odds, taskReport(odds, scenario), flags, path);
    });

  withOutput(withScenario(parent.command('attack')))
    .description("one attack's harm, and its chance to fell, with no Charms or stunts")
    .argument('[attacker]', 'default: the first combatant')
    .argument('[target]', 'default: her first foe')
    .action((path: string, attacker: string | undefined, target: string | undefined, flags: Flags) => {
      const scenario = loadScenario(path, flags);
      const odds = attackOdds(scenario, { attacker, target });
      return answer(odds, attackReport(odds, scenario), flags, path);
    });

  withOutput(withAnyScenario(parent.command('bleed')))
    .description('the chance to bleed out, by wound level and clot pool')
    .option('--who <name>', 'a combatant, or with no scenario exalt, mortal or extra (default: the first)')
    .option('--pools <numbers>', 'Stamina + Resistance (default: 2-10, and her own)', numbers)
    .option('--lethal <numbers>', 'the levels of the wound (default: the first box of each wound level)', numbers)
    .action((path: string | undefined, flags: Flags & BleedOptions) => {
      const scenario = path === undefined ? plainScenario(flags) : loadScenario(path, flags);
      const odds = bleedOdds(scenario, flags);
      return answer(odds, bleedReport(odds, scenario), flags, path);
    });
}
