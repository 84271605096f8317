import { type Command, InvalidArgumentError } from 'commander';
import { plainDashes } from '../game/names.js';
import { showPool } from '../report/odds/pool.js';
import { fromTo } from '../study/odds/numbers.js';
import { poolOdds } from '../study/odds/pool.js';
import { print } from './output.js';

/** Reads 8, 1-10, 1..10 and 2,4,6 alike. */
function numbers(text: string, earlier: number[] = []): number[] {
  const listed = plainDashes(text)
    .split(',')
    .flatMap((part) => {
      const [, first, last = first] = /^\s*(\d{1,4})\s*(?:(?:-|\.\.)\s*(\d{1,4})\s*)?$/.exec(part) ?? [];
      if (Number(first) <= Number(last)) return fromTo(Number(first), Number(last));
      throw new InvalidArgumentError(
        'It must be a whole number under 10000, a range such as 1-10, or a list such as 2,4,6.',
      );
    });
  return [...earlier, ...listed];
}

export function addOdds(program: Command): void {
  const odds = program.command('odds').description('work out exact chances, with no sampling');
  odds
    .command('pool')
    .description('a pool of d10s against a difficulty')
    .argument('[dice]', 'such as 8, 1-10 or 2,4,6 (default: 1-15)', numbers)
    .option('--difficulty <numbers>', 'the successes needed (default: 1-5)', numbers)
    .option('--tn <numbers>', 'the target number (default: 7)', numbers)
    .option('--single-tens', '10s count once, as for damage and for extras')
    .action((dice: number[] | undefined, flags: { difficulty?: number[]; tn?: number[]; singleTens?: true }) => {
      print(
        showPool(
          poolOdds({ dice, difficulties: flags.difficulty, targetNumbers: flags.tn, tensDouble: !flags.singleTens }),
        ),
      );
    });
}
