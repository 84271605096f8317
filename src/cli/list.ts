import { findName, suggest } from '../game/names.js';
import { refuse } from '../game/problem.js';
import { loadScenario, shippedPath, shippedScenarios } from '../node/load.js';
import { LISTINGS, type Rows } from '../report/catalogue.js';
import { table } from '../report/table.js';
import { TOPICS } from './options.js';
import { print } from './output.js';

const ROWS: Record<(typeof TOPICS)[number], () => Rows> = {
  scenarios: () => shippedScenarios().map((name) => [name, loadScenario(shippedPath(name)).name]),
  ...LISTINGS,
};

export function list(typed?: string): void {
  const chosen = typed
    ? [findName(typed, TOPICS) ?? refuse(`There is no list of "${typed}". ${suggest(typed, TOPICS)}`)]
    : TOPICS;
  const tables = chosen.map((topic) =>
    table([[topic], ...ROWS[topic]().map(([name, ...cells]) => [`  ${name}`, ...cells.map(String)])]),
  );
  print(tables.join('\n\n'));
}
