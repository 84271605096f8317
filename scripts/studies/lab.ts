/** Where a study plays its scenarios. It notes each command and each figure that the study uses. */
import { loadScenario } from '../../src/node/load.js';
import { run, sweep } from '../../src/node/run.js';
import { Evidence } from '../../src/report/evidence.js';
import type { Scenario } from '../../src/scenario/scenario.js';
import type { Row } from '../../src/stats/rows.js';
import type { Value } from '../../src/study/axis.js';
import type { Params } from '../../src/study/grid.js';
import type { Results } from '../../src/study/results.js';

export interface Setup {
  fights: number;
  rules?: string[];
  set?: string[];
  /** The values of each path. */
  vary?: Record<string, Value[]>;
}

export interface Trial {
  scenario: Scenario;
  /** A figure is named as in a goal. `at` has a value for each path that was varied. */
  row(variant: string, name: string, ...at: Value[]): Row;
}

/** Far more rows than any study looks at. */
export const EVIDENCE = new Evidence(2000);

export class Lab {
  readonly commands: string[][] = [];
  readonly figures = new Map<Row, object>();

  async run(file: string, setup: Setup): Promise<Trial & { results: Results }> {
    const scenario = this.load('run', file, setup);
    const results = await run(scenario, { fights: setup.fights });
    return { ...this.trial(file, scenario, setup, results), results };
  }

  async sweep(file: string, setup: Setup): Promise<Trial> {
    const scenario = this.load('sweep', file, setup);
    return this.trial(file, scenario, setup, await sweep(scenario, { fights: setup.fights, vary: rangesOf(setup) }));
  }

  private load(command: string, file: string, setup: Setup): Scenario {
    const { fights, rules, set = [] } = setup;
    const path = `scenarios/studies/${file}.yaml`;
    this.commands.push([
      ...[command, path, '--fights', `${fights}`, ...(rules ? ['--rules', rules.join()] : [])],
      ...set.flatMap((edit) => ['--set', edit]),
      ...rangesOf(setup).flatMap((range) => ['--vary', range]),
    ]);
    return loadScenario(path, { rules, set });
  }

  private trial(
    file: string,
    scenario: Scenario,
    { set = [] }: Setup,
    { rows }: { rows: (Row & { params?: Params })[] },
  ): Trial {
    const row: Trial['row'] = (variant, name, ...at) => {
      const found = rows.find(
        (one) =>
          one.variant === variant &&
          [one.subject, one.metric].filter(Boolean).join('.') === name &&
          Object.values(one.params ?? {}).join() === at.join(),
      );
      if (!found) throw new Error(`${file} has no ${name} under ${variant} at "${at}".`);
      const { params = {}, ...rest } = found;
      const edits = [...set, ...Object.entries(params).map(([path, setting]) => `${path}=${setting}`)];
      const [value, low, high] = [found.value, found.low, found.high].map((figure) => Number(figure.toPrecision(6)));
      this.figures.set(found, { scenario: file, set: edits.join(' '), ...rest, value, low, high });
      return found;
    };
    return { scenario, row };
  }
}

function rangesOf({ vary = {} }: Setup): string[] {
  return Object.entries(vary).map(([path, values]) => `${path}=${values.join()}`);
}

/** One at a time, since each has every core. */
export async function inTurn<T, R>(items: T[], play: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await play(item));
  return results;
}
