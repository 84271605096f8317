import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export class Dice {
  constructor(seed) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds open with similar numbers.
    this.generator.jump();
  }

  between(low, high) {
    return uniformInt(this.generator, low, high);
  }

  chance(percent) {
    return this.between(1, 100) <= percent;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }

  d6s(count) {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.between(1, 6);
    return total;
  }

  d10s(count, targetNumber, doubleTens) {
    let successes = 0;
    let ones = 0;
    for (let die = 0; die < count; die++) {
      const face = this.between(1, 10);
      if (face >= targetNumber) successes += face === 10 && doubleTens ? 2 : 1;
      if (face === 1) ones++;
    }
    return { successes, botch: successes === 0 && ones > 0 };
  }
}
