import { CommanderError } from 'commander';
import { InputError } from '../game/problem.js';
import { withoutPasswords } from './address.js';
import { program } from './commands.js';
import { EXIT, note } from './output.js';

const NO_ROOM = 'there is no room on the disk for the results.';
const PLAINER: Record<string, string> = { ENOSPC: NO_ROOM, EDQUOT: NO_ROOM, EFBIG: NO_ROOM };

async function exitCodeFor(error: unknown): Promise<number> {
  // Commander has had its say already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    const { showProblems } = await import('./problems.js');
    note(withoutPasswords(showProblems(error.problems)));
    return EXIT.badInput;
  }
  const { Interrupted } = await import('../run/schedule.js');
  if (error instanceof Interrupted) {
    note(`${error.message} No report was written.`);
    return EXIT.interrupted;
  }
  const { code = '', message = error } = error as NodeJS.ErrnoException;
  note(withoutPasswords(`Unbowed failed: ${PLAINER[code] ?? message}`));
  return EXIT.failure;
}

process.stdout.on('error', async (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough, and the report is still to be written.
  if (error.code === 'EPIPE') note('The pipe was closed before all the results were printed.');
  else process.exitCode = await exitCodeFor(error);
});
// There is nowhere left to say so.
process.stderr.on('error', () => {});

program.parseAsync().catch(async (error) => {
  process.exitCode = await exitCodeFor(error);
});
