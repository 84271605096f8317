import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A draw has this many bits: the generator's best, and few enough to be a small integer in any engine. */
export const DRAW_BITS = 30;
export const DRAWS = 1 << DRAW_BITS;

const WORD = 2 ** 32;

/** Modulo 2^30, a draw times 1, this and its square gives points that are spread evenly, in two dimensions and in three. */
const SPREAD = 523_592_853;

/** MurmurHash3's finaliser. It is one to one on 32-bit words. */
const mix = (word: number): number => {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
};

/** A stream of random draws that depends on nothing but a seed, a stream number and a fight's number. */
export class Luck {
  private generator = xoroshiro128plusFromState([1, 0, 0, 0]);
  private readonly seedHigh: number;
  private readonly seedLow: number;

  /** @param seed A whole number below 2^53, whose unused top bits take the stream number. */
  constructor(seed: number, stream: number) {
    this.seedHigh = mix((seed / WORD) ^ ((stream + 1) << 21));
    this.seedLow = mix(seed ^ this.seedHigh);
  }

  /** The generator doesn't mix its state, so we do. Each step can be undone, so no two fights share a stream. */
  startFight(fight: number): void {
    const high = mix((fight / WORD) ^ this.seedLow);
    const low = mix(fight ^ high);
    const state = [mix((this.seedHigh + low) | 0), mix((this.seedLow - low) | 0), mix(high ^ ~low), low];
    this.generator = xoroshiro128plusFromState(state);
  }

  /** A whole number from 0 to `DRAWS` − 1. */
  draw(): number {
    return this.generator.next() >>> (32 - DRAW_BITS);
  }

  /**
   * A draw for the next roll of the same attack, at a tenth of the cost. A draw has far more bits than one roll needs,
   * and up to three rolls can share them: the chance of any joint result is right to about a ten-millionth.
   */
  after(draw: number): number {
    return Math.imul(draw, SPREAD) & (DRAWS - 1);
  }

  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number {
    return ((this.draw() * bound) / DRAWS) | 0;
  }

  /** Fills `into` with `items` in a uniformly random order. */
  shuffle<T>(items: readonly T[], into: T[]): void {
    into[0] = items[0];
    for (let next = 1; next < items.length; next++) {
      const place = this.below(next + 1);
      into[next] = into[place];
      into[place] = items[next];
    }
  }
}
