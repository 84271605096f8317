/** The command line's part in a queue: the `--queue` option, and the `worker` command. */
import { type Command, Option } from 'commander';
import { refuse } from '../game/problem.js';
import { openPool } from '../node/pool.js';
import { threadsFor } from '../node/run.js';
import { interruptible } from './interrupt.js';
import { count } from './options.js';
import { EXIT, note } from './output.js';

const VARIABLE = 'UNBOWED_QUEUE';

/** It has no parser, since Commander would quote an address that one refused. */
export function queueOption(description: string): Option {
  return new Option('--queue [address]', `${description}, as in redis://HOST:PORT (default address: $${VARIABLE})`);
}

/** The variable only stands in for the address. Without `--queue`, it sends no run anywhere. */
export function addressIn(flag: string | true): string {
  if (flag !== true) return flag;
  return (
    process.env[VARIABLE] || refuse(`Give the queue's address, as in --queue redis://HOST:PORT, or set ${VARIABLE}.`)
  );
}

/** A message may quote an address that was typed in the wrong place. */
export function withoutPasswords(message: string): string {
  return process.argv
    .flatMap((word) => /(?::\/\/|^--q[^=:]*=(?!.*:\/\/))(.+@)/s.exec(word)?.[1] ?? [])
    .reduce((text, secret) => text.replaceAll(secret, '…@'), message);
}

/** The progress bar may be on the line already. */
export function noteOverBar(text: string): void {
  note(process.stderr.isTTY ? `\r\x1b[K${text}` : text);
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('play the fights that commands on other machines send to a queue')
    .addOption(queueOption('the Redis to listen to'))
    .option('--workers <number>', 'threads (default: one for each core)', count)
    .action(async (flags: { queue?: string | true; workers?: number }) => {
      const [address, threads] = [addressIn(flags.queue ?? true), threadsFor(flags.workers)];
      const { work } = await import('../queue/worker.js');
      await interruptible((signal) =>
        work(address, {
          threads,
          openPool: ({ runLength, variants }) => openPool(threads, Math.max(threads, runLength), variants),
          onNotice: note,
          signal,
        }).catch((error) => {
          if (!signal.aborted) throw error;
        }),
      );
      process.exitCode = EXIT.interrupted;
    });
}
