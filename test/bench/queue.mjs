import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { Redis } from 'ioredis';
import { loadScenario, run } from '../../dist/index.js';
import { CLI, scratch, show, timed } from './measure.mjs';

const CASES = [
  ['duel, rocket-tag', 'test/cases/duel.yaml', ['rocket-tag']],
  ['skirmish, two rule sets', 'test/cases/skirmish.yaml', ['core', 'rocket-tag']],
];
const BATCHES_PER_JOB = 8;

/** The command, made to end by saying how many microseconds of processor time it took. */
const PROBED = [
  '--import',
  "data:text/javascript,process.on('exit', () => console.error(process.cpuUsage().user + process.cpuUsage().system))",
  CLI,
];
const millisecondsIn = (stderr) => Number(String(stderr).trim().split('\n').at(-1)) / 1000;

function command(...args) {
  const { stdout, stderr, seconds } = timed(process.execPath, [...PROBED, ...args]);
  return { stdout, seconds, cpu: millisecondsIn(stderr) };
}

/** Starts a process, and waits until it says that it is ready. */
function started(program, args, ready) {
  const child = spawn(program, args.map(String), { cwd: scratch });
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => text.includes(ready) && resolve(child));
    child.on('error', reject).on('exit', (status) => reject(new Error(`${program} exited with ${status}`)));
  });
}

/** Gives what the work does, and the last words of the process that served it. */
async function using(starting, work) {
  const child = await starting;
  let last = '';
  child.stderr.on('data', (text) => {
    last += text;
  });
  const result = await work().finally(() => {
    child.kill('SIGINT');
    return once(child, 'close');
  });
  return [result, last];
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function spent(redis) {
  const info = await redis.info();
  const figure = (name) => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)[1]);
  const { user, system } = process.cpuUsage();
  return {
    redis: 1000 * (figure('used_cpu_user') + figure('used_cpu_sys')),
    coordinator: (user + system) / 1000,
    bytes: figure('total_net_input_bytes') + figure('total_net_output_bytes'),
  };
}

/** What each job costs, from a run's first result to its last, so that starting is left out. */
async function costsOf(scenario, fights, address, redis) {
  await redis.flushall();
  const marks = [];
  let jobs = -1;
  const onProgress = (done) => {
    if (++jobs === 0 || done === fights) marks.push(spent(redis));
  };
  await run(scenario, { fights, queue: address, onProgress });
  const [before, after] = await Promise.all(marks);
  const tallies = await redis.keys('*:tally:*');
  const each = (what) => (after[what] - before[what]) / jobs;
  return {
    redis: each('redis'),
    coordinator: each('coordinator'),
    bytes: each('bytes'),
    jobs: tallies.length,
    kept: (await Promise.all(tallies.map((key) => redis.memory('USAGE', key)))).reduce((sum, bytes) => sum + bytes),
  };
}

/** Redis, the worker and the coordinator all share this machine's cores, which the local pool has to itself. */
export async function queue({ seconds, tries }) {
  const port = await freePort();
  const [address, threads] = [`redis://127.0.0.1:${port}`, availableParallelism()];
  const settings = ['--port', port, '--bind', '127.0.0.1', '--save', ''];
  const worker = () => started(process.execPath, [...PROBED, 'worker', '--queue', address], 'is listening');

  async function measure(redis, [label, path, rules]) {
    const words = ['run', path, '--rules', rules.join(), '--format', 'json', '--no-report', '--fights'];
    const enough = (fights, wanted) => Math.ceil((fights * wanted * 1000 * threads) / command(...words, fights).cpu);
    const fights = enough(enough(500_000, seconds / 2), 5 * seconds);
    const [locals, queueds] = [[], []];
    for (let i = 0; i < tries; i++) {
      await redis.flushall();
      const [local, before] = [command(...words, fights), await spent(redis)];
      const [queued, last] = await using(worker(), async () => command(...words, fights, '--queue', address));
      if (queued.stdout !== local.stdout) throw new Error(`${label}: the queue's results differ`);
      locals.push(local);
      queueds.push({ ...queued, cpu: queued.cpu + millisecondsIn(last) + (await spent(redis)).redis - before.redis });
    }
    const best = (runs, what) => Math.min(...runs.map((one) => one[what]));
    const share = (what) => `${((100 * best(locals, what)) / best(queueds, what)).toFixed(0)}%`;
    const [costs] = await using(worker(), () => costsOf(loadScenario(path, { rules }), fights, address, redis));
    const playing = best(locals, 'cpu') / costs.jobs;
    const perBatch = (ms) => `${(ms / BATCHES_PER_JOB).toFixed(3)} ms`;
    show(`${label}: ${best(locals, 'seconds').toFixed(0)} s, best of ${tries}`);
    show('  of the local speed, by clock and processor', share('seconds'), share('cpu'));
    show('  a batch, to a thread', perBatch(playing));
    for (const who of ['redis', 'coordinator'])
      show(`  to ${who}, and the threads it feeds`, perBatch(costs[who]), (playing / costs[who]).toFixed(0));
    show('  traffic for each thread', `${(costs.bytes / playing).toFixed(0)} kB/s`);
    show('  kept in Redis for a billion fights', `${((costs.kept / fights) * 1000).toFixed(0)} MB`);
  }

  show(`Through a queue, on ${threads} threads`);
  await using(started('redis-server', settings, 'Ready to accept connections'), async () => {
    const redis = new Redis(address);
    try {
      for (const one of CASES) await measure(redis, one);
    } finally {
      redis.disconnect();
    }
  });
}
