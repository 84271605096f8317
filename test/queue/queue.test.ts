/** The built command and library, against a real Redis. */
import { execFile } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inspect, promisify } from 'node:util';
import { Queue } from 'bullmq';
import { describe, test } from 'vitest';
import { league, loadScenario, run, sweep, tune, weights } from '../../dist/index.js';
import { resultsJson } from '../../src/report/json.js';
import { eventually, listening, needs, ownRedis, unbowed } from '../support/redis.js';
import { brief, briefRun, buildOf, copyOfPackage, eventsOf, folder, idsOf, JOB } from './support.js';

const PASSWORD = 'hunter2/@ #';
/** Five jobs, of which a worker with one thread holds three. */
const LONG = 4 * JOB + 123;
const PLAYED = new Map();
/** What this machine gives by itself. */
const playedHere = (fights = LONG) =>
  PLAYED.get(fights) ?? PLAYED.set(fights, run(brief, { fights, workers: 1 })).get(fights);
const printedHere = async (fights) => `${resultsJson(await playedHere(fights)).trimEnd()}\n`;
const firstTally = (redis) => eventually(async () => (await redis.tallies()).length > 0);
const failureOf = (promise) => promise.then(() => Promise.reject(new Error('It did not fail')), inspect);

/** In one step, so that it sees what killing every process at this instant would leave. */
const LIFETIMES = `local found = {}
for _, key in ipairs(redis.call('KEYS', '*')) do table.insert(found, { key, redis.call('TTL', key) }) end
return found`;

/** Looks at Redis until it is told to stop, and then gives the kinds of key seen, and those that would outlast a day. */
function watchKeys({ client }) {
  const [kinds, lasting] = [new Set(), new Set()];
  const look = async () => {
    for (const [key, seconds] of await client.eval(LIFETIMES, 0)) {
      kinds.add(key.split(':')[2].replace(/^[0-9a-f]{32}$/, 'job'));
      if (seconds === -1 || seconds > 24 * 3600) lasting.add(key);
    }
  };
  const timer = setInterval(() => look().catch(() => {}), 25).unref();
  return async () => {
    clearInterval(timer);
    await look();
    return { kinds: [...kinds], lasting: [...lasting] };
  };
}

// These keep this thread busy, which would make the others miss their moments.
describe('a queue', () => {
  test('gives every study, and every file, as this machine would', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context, { password: PASSWORD });
    const worker = await redis.worker();
    const duel = loadScenario('duel');
    for (const [study, scenario, options] of [
      [run, loadScenario('tomb'), { fights: 50 }],
      [run, duel, { precision: 0.02 }],
      [tune, duel, { vary: ['rules.health.multiplier=1..3'], goals: ['duration.p50 <= 30'], fights: 600 }],
      [weights, brief, { fights: 50 }],
      [league, duel, { fights: 50 }],
    ])
      expect(JSON.stringify(await study(scenario, { ...options, queue: redis.address }))).toBe(
        JSON.stringify(await study(scenario, options)),
      );

    async function command(words, env) {
      const cwd = folder(context);
      const { stdout, stderr } = await unbowed(context, ['run', 'duel', ...words, '--fights', 300], { cwd, env }).ended;
      const report = join(cwd, 'reports/duel');
      const files = readdirSync(report).map((name) => [name, readFileSync(join(report, name), 'utf8')]);
      return { made: { stdout, files }, stderr };
    }
    const env = { UNBOWED_QUEUE: redis.address };
    // The last --queue counts, so the address is the variable's. The report must leave out both.
    const words = ['--queue', 'redis://:hunter2@nowhere.invalid', '--queue'];
    const [here, queued] = await Promise.all([command([], env), command(words, env)]);
    expect(queued.made).toEqual(here.made);
    expect(queued.stderr).toContain(`Playing through redis://127.0.0.1:${redis.port} on 1 worker`);
    expect(queued.stderr + worker.seen.stderr).not.toContain('hunter2');
    // The variable alone sends nothing anywhere.
    expect(here.stderr).not.toContain('redis');

    for (const queue of [redis.address.replace('hunter2', 'hunter2x'), `redis://127.0.0.1:${redis.port}`]) {
      const failure = await failureOf(run(brief, { queue }));
      expect(failure).toContain('Check the password');
      expect(failure).not.toContain('hunter2');
    }
  });

  test('refuses bad jobs and bad results, and carries on', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const worker = await redis.worker();
    const build = buildOf(worker);
    const queue = new Queue(build, { connection: redis.client, prefix: 'unbowed' });
    const job = { build, runLength: 0, variants: brief.variants, seed: 1, first: 1, fights: 10 };
    const bad = [
      [{ ...job, build: '9.9.9' }, `It is from Unbowed 9.9.9, and the worker runs ${build}.`],
      [{ ...job, variants: ['scenarios/duel.yaml'] }, 'what it has at "variants.0"'],
      [{ ...job, fights: 1e12 }, 'more than 8 batches'],
      [{ ...job, padding: 'x'.repeat(1e7) }, 'too large'],
    ];
    for (const [data, reason] of bad) {
      await queue.add('fights', data);
      await worker.says(reason);
    }

    // A job of the coordinator's own is spoilt while it waits.
    const options = { fights: 10, queue: redis.address };
    await queue.pause();
    const spoilt = failureOf(run(brief, options));
    const [{ id }] = await eventually(async () => (await queue.getWaiting()).length > 0 && queue.getWaiting());
    await redis.client.hset(`unbowed:${build}:${id}`, 'data', '{ not JSON');
    await queue.resume();
    expect(await spoilt).toContain("A worker gave up fights 1 to 10. It is no job of Unbowed's");
    expect(await queue.getJobCountByTypes('failed', 'active', 'waiting')).toBe(0);

    const bloated = { ...brief, variants: [{ ...brief.variants[0], name: 'x'.repeat(1e7) }] };
    await expect(run(bloated, options)).rejects.toThrow('too large for a queue');

    await redis.client.set(`unbowed:${build}:tally:${id}`, 'nonsense');
    await expect(run(brief, options)).rejects.toThrow('The result of fights 1 to 10 in Redis was malformed');
    expect(await run(brief, options)).toEqual(await playedHere(10));
  });
});

// Much of each of these is waiting, so they run side by side.
describe.concurrent('a queue', () => {
  test("plays a killed worker's batches again, and counts them once", async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const keys = watchKeys(redis);
    const first = await redis.worker();
    const command = unbowed(context, briefRun(LONG, '--queue', redis.address));
    await firstTally(redis);
    await first.kill();
    const held = await redis.client.lrange(`unbowed:${buildOf(first)}:active`, 0, -1);
    expect(held.length).toBeGreaterThan(0);
    await command.says(`No worker is listening at ${redis.address}. Waiting for up to 60 seconds.`);
    await redis.worker();

    const { status, stdout } = await command.ended;
    expect([status, stdout]).toEqual([0, await printedHere()]);
    expect(await idsOf(redis, first, 'stalled')).toEqual(expect.arrayContaining(held));
    expect(await keys()).toEqual({ kinds: expect.arrayContaining(['stalled', 'active']), lasting: [] });
  });

  test('outlives the loss of Redis, and gives up in the end', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const worker = await redis.worker();
    const notices = [];
    const results = run(brief, { fights: LONG, queue: redis.address, onNotice: (text) => notices.push(text) });
    await firstTally(redis);
    await redis.stop();
    await worker.says("doesn't answer");
    await eventually(() => notices.at(-1).includes("doesn't answer. Waiting"));
    await redis.start();
    expect(await results).toEqual(await playedHere());

    const onNotice = redis.stop;
    await expect(run(brief, { fights: 1e9, seed: 2, queue: redis.address, patience: 0, onNotice })).rejects.toThrow(
      /doesn't answer\. Start it again, and repeat this command/,
    );
    expect((await worker.kill('SIGINT')).status).toBe(130);
  });

  test('picks up after a dead coordinator, which leaves nothing for good', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const keys = watchKeys(redis);
    const worker = await redis.worker();
    const dead = unbowed(context, briefRun(LONG, '--queue', redis.address));
    await firstTally(redis);
    expect((await dead.kill()).stdout).toBe('');
    const finished = (await redis.tallies()).map((key) => key.split(':').at(-1));

    const { stdout } = await unbowed(context, briefRun(LONG, '--queue', redis.address)).ended;
    expect(stdout).toBe(await printedHere());
    const played = await idsOf(redis, worker, 'completed');
    expect(played.filter((id) => finished.includes(id)).sort()).toEqual(finished.sort());

    // Ctrl-C: the coordinator prints what is finished, and the worker hands back what it holds.
    const long = unbowed(context, briefRun(1e10, '--queue', redis.address));
    await eventually(async () => (await redis.tallies()).length > 5);
    const stopped = await long.kill('SIGINT');
    expect([stopped.status, JSON.parse(stopped.stdout).partial]).toEqual([130, true]);
    expect(JSON.parse(stopped.stdout).rows[0].fights).toBeGreaterThanOrEqual(4 * JOB);
    expect((await worker.kill('SIGINT')).status).toBe(130);
    expect(await redis.client.llen(`unbowed:${buildOf(worker)}:active`)).toBe(0);
    expect(await redis.client.llen(`unbowed:${buildOf(worker)}:wait`)).toBeGreaterThan(0);
    expect(await keys()).toEqual({
      kinds: expect.arrayContaining(['job', 'wait', 'active', 'events', 'meta', 'id', 'marker', 'tally']),
      lasting: [],
    });
  });

  test('widens for a worker that joins, and serves several studies at once', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const workers = [await redis.worker()];
    const queue = redis.address;
    const jobs = new Queue(buildOf(workers[0]), { connection: redis.client, prefix: 'unbowed' });
    const sent = async () => (await idsOf(redis, workers[0], 'added')).length;
    await jobs.pause();

    // Two studies that are the same share their jobs, and one of them quits.
    const quitter = new AbortController();
    const quitting = run(brief, { fights: LONG, queue, signal: quitter.signal });
    await eventually(async () => (await sent()) === 5);
    const results = run(brief, { fights: LONG, queue });
    await eventually(async () => (await idsOf(redis, workers[0], 'duplicated')).length >= 5);
    quitter.abort();
    await expect(quitting).rejects.toMatchObject({ name: 'AbortError' });

    // Each point is one small job, and nine are out for each worker. The workers freeze when the first is back.
    const [points, notices] = [{ vary: ['combatants.dawn.weapon.damage=1..25'], fights: 50 }, []];
    const signal = (name) => workers.map((worker) => worker.kill(name));
    const swept = sweep(brief, {
      ...points,
      queue,
      onNotice: (text) => notices.push(text.split(' on ')[1]),
      onProgress: (done) => done === 50 && signal('SIGSTOP'),
    });
    await eventually(async () => (await sent()) === 5 + 9);
    workers.push(unbowed(context, ['worker', '--workers', 1], { env: { UNBOWED_QUEUE: queue } }));
    await eventually(() => notices.length === 2);
    expect(notices).toEqual(['1 worker, with 1 thread.', '2 workers, with 2 threads.']);
    await jobs.resume();
    await eventually(async () => (await sent()) > 5 + 2 * 9);
    signal('SIGCONT');

    expect(await results).toEqual(await playedHere());
    expect(await swept).toEqual(await sweep(brief, points));
    // One worker holds three at most, so a fourth that starts before any ends is the other's.
    const steps = (await eventsOf(redis, workers[0])).filter(({ name }) => ['active', 'completed'].includes(name));
    expect(steps.findIndex(({ name }) => name === 'completed')).toBeGreaterThan(3);
  });

  test('uses no worker of another version, or one that is upgraded as it runs', async (context) => {
    const { expect } = context;
    const redis = await ownRedis(context);
    const other = copyOfPackage(context);
    const cli = join(other, 'dist/cli.cjs');
    symlinkSync(resolve('node_modules'), join(other, 'node_modules'));
    const upgraded = await redis.worker({ cli });
    appendFileSync(join(other, 'dist/worker.js'), '// Its rules might differ.');
    await expect(run(brief, { fights: 10, queue: redis.address, patience: 0 })).rejects.toThrow(
      /No worker is listening .* which picks up the finished batches/,
    );
    expect(await upgraded.ended).toMatchObject({ status: 3, stderr: expect.stringContaining('has changed on disk') });
    expect(await redis.tallies()).toEqual([]);

    const stranger = await redis.worker({ cli });
    const told = `1 worker of another version (${buildOf(stranger)}) can't be used`;
    const failure = await failureOf(run(brief, { queue: redis.address }));
    expect(failure).toContain(`No worker is listening at ${redis.address}. ${told}`);
    expect(failure).toContain('Start one with "unbowed worker --queue ADDRESS"');

    await redis.worker();
    const notices = [];
    await run(brief, { fights: 10, queue: redis.address, onNotice: (text) => notices.push(text) });
    expect(notices).toEqual([expect.stringContaining(`on 1 worker, with 1 thread. ${told}`)]);
    expect(await idsOf(redis, stranger, 'active')).toEqual([]);
  });

  test('speaks TLS, to a server that it trusts', async (context) => {
    const { expect } = context;
    needs(context, 'openssl');
    const home = folder(context);
    const tls = { cert: join(home, 'cert.pem'), key: join(home, 'key.pem') };
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    await promisify(execFile)('openssl', [...request.split(' '), '-keyout', tls.key, '-out', tls.cert]);
    const redis = await ownRedis(context, { tls });
    await expect(run(brief, { queue: redis.address })).rejects.toThrow('Check its certificate');

    const env = { NODE_EXTRA_CA_CERTS: tls.cert };
    await redis.worker({ env });
    const { stdout } = await unbowed(context, briefRun(10, `--queue=${redis.address}`), { env }).ended;
    expect(stdout).toBe(await printedHere(10));
  });

  test('says what to do when there is no Redis', async (context) => {
    const { expect } = context;
    const { server, port } = await listening((socket) => socket.on('error', () => {}));
    const queue = `redis://:hunter2@127.0.0.1:${port}`;
    const silent = await failureOf(run(brief, { queue }));
    expect(silent).toContain(`Redis at redis://127.0.0.1:${port} can't be reached (no answer).`);
    expect(silent).not.toContain('hunter2');
    await expect(run(brief, { queue, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'AbortError' });
    await expect(run(brief, { queue, workers: 2 })).rejects.toThrow('With a queue, no fight is played here');

    server.close();
    expect(await unbowed(context, ['worker', '--queue', queue]).ended).toMatchObject({
      status: 3,
      stderr: `Unbowed failed: Redis at redis://127.0.0.1:${port} can't be reached (ECONNREFUSED). Check the address, and that redis-server is running there without TLS.\n`,
    });
    const bare = await unbowed(context, briefRun(10, '--queue', queue), {
      cli: join(copyOfPackage(context), 'dist/cli.cjs'),
    }).ended;
    expect(bare).toMatchObject({ status: 3, stderr: expect.stringContaining('npm install bullmq@6 ioredis@6') });
  });

  test.for([
    [['worker'], 'set UNBOWED_QUEUE'],
    [['run', 'duel', '--queue', 'redis://me:1/hunter2@nowhere.invalid'], 'must be like redis://HOST:PORT'],
    [['run', 'duel', '--qeue=redis://:hunter2@nowhere.invalid'], 'unknown option'],
    [['run', 'redis://:hunter2@nowhere.invalid'], 'nowhere.invalid'],
  ])('quotes no password in refusing %j', async ([words, reason], context) => {
    const { status, stderr } = await unbowed(context, words).ended;
    context.expect([status, stderr]).toEqual([2, context.expect.stringContaining(reason)]);
    context.expect(stderr).not.toContain('hunter2');
  });
});
