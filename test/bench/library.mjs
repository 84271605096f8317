// A user's program. It makes one call to the library, in a process of its own as the command does, and prints the answer.
import * as library from '../../dist/index.js';

const CALLS = {
  ...library,
  poolOdds: () => library.poolOdds(),
  narrate: (scenario, options) => library.replay(scenario, options).map(library.narrate),
  report: async (scenario, options) => [
    ...(await library.reportFiles(scenario, await library.run(scenario, options))).keys(),
  ],
};

const { name, path, rules, set, ...options } = JSON.parse(process.argv[2]);
const scenario = path && library.loadScenario(path, { rules, set, sidesOptional: name === 'league' });
console.log(JSON.stringify(await CALLS[name](scenario, options)));
