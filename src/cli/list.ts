import type { Command } from 'commander';
import { findName, suggest } from '../game/names.js';
import { refuse } from '../game/problem.js';
import { loadScenario, shippedPath, shippedScenarios } from '../node/load.js';
import { LISTINGS } from '../report/catalogue.js';
import { table } from '../report/table.js';
import { print } from './output.js';

const TOPICS: typeof LISTINGS = {
  scenarios: () => shippedScenarios().map((name) => [name, loadScenario(shippedPath(name)).name]),
  ...LISTINGS,
};

export function addList(program: Command): void {
  const topics = Object.keys(TOPICS);
  program
    .command('list')
    .description('show the scenarios, rule sets, gear, Charms and combatants that come with Unbowed')
    .argument('[topic]', topics.join(', '))
    .action((typed?: string) => {
      const chosen = typed
        ? [findName(typed, topics) ?? refuse(`There is no list of "${typed}". ${suggest(typed, topics)}`)]
        : topics;
      const tables = chosen.map((topic) =>
        table([[topic], ...TOPICS[topic]().map(([name, ...cells]) => [`  ${name}`, ...cells.map(String)])]),
      );
      print(tables.join('\n\n'));
    });
}
