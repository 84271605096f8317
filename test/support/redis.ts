import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Redis } from 'ioredis';
import { vi } from 'vitest';
import { CLI } from './cli.js';

/** Skips the test unless this program is installed. */
export function needs({ skip }, program) {
  if ((process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))) return;
  process.stderr.write(`Skipped a test of the queue: there is no "${program}" on the PATH.\n`);
  skip(`there is no "${program}" on the PATH`);
}

export const eventually = (check) => vi.waitUntil(check, { timeout: 40_000, interval: 20 });

/** A process that is killed after the test. `said` is all that it has written so far. */
export function started({ onTestFinished }, program, args, options = {}) {
  const child = spawn(program, args.map(String), options);
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  const ended = once(child, 'close').then(([status]) => ({ status, ...seen }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  const says = (text) => eventually(() => (seen.stdout + seen.stderr).includes(text));
  return { ended, kill, says, seen };
}

export function unbowed(context, args, { cli = CLI, env = {}, cwd = tmpdir() } = {}) {
  return started(context, process.execPath, [cli, ...args], {
    cwd,
    env: { ...process.env, UNBOWED_QUEUE: '', ...env },
  });
}

/** A server on a loopback port of its own. */
export async function listening(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

/** A Redis of the test's own. Without redis-server, the test is skipped. */
export async function ownRedis(context, { password = '', tls = undefined } = {}) {
  needs(context, 'redis-server');
  const { server, port } = await listening();
  await once(server.close(), 'close');
  const ports = tls
    ? [
        '--port',
        0,
        '--tls-port',
        port,
        '--tls-cert-file',
        tls.cert,
        '--tls-key-file',
        tls.key,
        '--tls-auth-clients',
        'no',
      ]
    : ['--port', port];
  const settings = [...ports, '--bind', '127.0.0.1', '--save', '', '--requirepass', password];
  const lives = [];
  function start() {
    lives.push(started(context, 'redis-server', settings, { cwd: tmpdir() }));
    return lives.at(-1).says('Ready to accept connections');
  }
  await start();

  const client = new Redis({ host: '127.0.0.1', port, password, lazyConnect: true }).on('error', () => {});
  context.onTestFinished(() => client.disconnect());
  const address = `${tls ? 'rediss' : 'redis'}://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  return {
    address,
    port,
    client,
    start,
    stop: () => lives.at(-1).kill(),
    tallies: () => client.keys('*:tally:*'),
    /** A worker with one thread, once it is listening. */
    async worker(options) {
      const worker = unbowed(context, ['worker', '--queue', address, '--workers', 1], options);
      await worker.says('is listening');
      return worker;
    },
  };
}
