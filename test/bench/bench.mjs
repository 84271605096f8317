// npm run bench [-- --seconds 4 --tries 3 --cpu --only race,attacks]
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { attacks, battles, extremes } from './attacks.mjs';
import { interrupt } from './interrupt.mjs';
import { show } from './measure.mjs';
import { memory } from './memory.mjs';
import { playground } from './playground.mjs';
import { queue } from './queue.mjs';
import { race, workers } from './race.mjs';
import { cpu, only, seconds, tries } from './settings.mjs';
import { start } from './start.mjs';
import { pairing, tuning } from './studies.mjs';
import { throughput } from './throughput.mjs';

const PARTS = {
  race,
  workers,
  attacks,
  battles,
  extremes,
  start,
  memory,
  pairing,
  tuning,
  throughput,
  interrupt,
  playground: () => playground({ tries }),
  // Its runs last five times the seconds that it is given, and each must be several jobs long.
  queue: () =>
    spawnSync('redis-server', ['--version']).error
      ? show('The queue is skipped, since redis-server is not installed.')
      : queue({ seconds: Math.max(1, seconds), tries: 1 }),
};

const names = Object.keys(PARTS);
const unknown = only?.find((name) => !names.includes(name));
if (unknown !== undefined) throw new Error(`There is no part "${unknown}". There are ${names.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}${cpu ? ', costs by processor time' : ''}`);
for (const name of only ?? names) {
  console.log();
  await PARTS[name]();
}
