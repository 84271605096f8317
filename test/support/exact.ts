/** Dice odds worked out apart from the engine, for expected values. */

const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);

/** The chance of exactly so many successes, with 10s doubled. */
export function exactly(successes, dice) {
  let chance = 0;
  for (let tens = 0; 2 * tens <= successes; tens++) {
    const singles = successes - 2 * tens;
    const failures = dice - tens - singles;
    if (failures < 0) continue;
    const ways = factorial(dice) / (factorial(tens) * factorial(singles) * factorial(failures));
    chance += ways * 0.1 ** tens * 0.3 ** singles * 0.6 ** failures;
  }
  return chance;
}

export function reaches(successes, dice) {
  let short = 0;
  for (let count = 0; count < successes; count++) short += exactly(count, dice);
  return 1 - short;
}
