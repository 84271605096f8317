import { config } from 'zod/mini';
import { refuse } from '../../game/problem.js';
import { parseScenario, type Scenario } from '../../scenario/scenario.js';
import type { Script } from '../script.js';

// Otherwise it tries to compile code, which the page's policy forbids.
config({ jitless: true });

let latest: { key: string; scenario: Scenario } | undefined;

/** One text is asked about several times, and read once. */
export function scenarioOf({ name, text, included }: Script): Scenario {
  const key = JSON.stringify([name, text, included]);
  if (latest?.key === key) return latest.scenario;
  const scenario = parseScenario(
    { name, text },
    {
      includer: (path, from) =>
        included.find((file) => file.path === path && file.from === from.name)?.source ??
        refuse(`A page can't read "${path}". Copy what you need from it, or start with: unbowed play FILE`),
    },
  );
  latest = { key, scenario };
  return scenario;
}
