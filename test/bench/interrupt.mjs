import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, scratch, show } from './measure.mjs';

/** Seconds from a Ctrl-C until the command says something, and until it has written its report and gone. */
async function secondsToStop(args) {
  const child = spawn(process.execPath, [
    CLI,
    ...args,
    '--fights',
    '1e10',
    '--out',
    join(scratch, args.join('-').slice(0, 20)),
  ]);
  await setTimeout(2000);
  for (const stream of [child.stdout, child.stderr]) stream.read();
  const start = performance.now();
  const since = () => (performance.now() - start) / 1000;
  const answered = Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]).then(since);
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  child.kill('SIGINT');
  const [status] = await once(child, 'close');
  if (status !== 130) throw new Error(`${args.join(' ')} exited with ${status}`);
  return [await answered, since()];
}

export async function interrupt() {
  show('Seconds from Ctrl-C', 'to the answer', 'to the exit');
  for (const args of [
    ['run', 'duel'],
    ['run', 'hunt'],
    ['run', 'tomb'],
    ['sweep', 'duel', '--vary', 'rules.health.multiplier=1..5'],
  ])
    show(args.slice(0, 2).join(' '), ...(await secondsToStop(args)).map((seconds) => seconds.toFixed(2)));
}
