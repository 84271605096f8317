#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../game/problem.js';
import { VERSION } from '../study/plan.js';
import { addCheck } from './check.js';
import { addInit } from './init.js';
import { addList } from './list.js';
import { addOdds } from './odds.js';
import { EXIT, note } from './output.js';
import { addReplay } from './replay.js';
import { addRun } from './run.js';
import { addLeague, addSweep, addTune, addWeights } from './studies.js';

async function exitCodeFor(error: unknown): Promise<number> {
  // Commander has had its say already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    const { showProblems } = await import('./problems.js');
    note(showProblems(error.problems));
    return EXIT.badInput;
  }
  note(`Unbowed failed: ${error instanceof Error ? error.message : error}`);
  return EXIT.failure;
}

process.stdout.on('error', async (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough, and the report is still to be written.
  if (error.code !== 'EPIPE') process.exitCode = await exitCodeFor(error);
});

const program = new Command('unbowed')
  .description('A balance simulator for Exalted 2e, the Rocket Tag house rule and the PDQ conversion.')
  .version(VERSION)
  .exitOverride();
for (const add of [addRun, addSweep, addTune, addWeights, addLeague, addReplay, addOdds, addCheck, addList, addInit])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = await exitCodeFor(error);
}
