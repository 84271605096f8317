/** Sets of fighters are words of bits, so that a crowd costs little more than a duel. */

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export const countBits = (word: number): number => {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};

/** The place of the bit that has `skip` others below it. There must be one. */
export const bitAfter = (word: number, skip: number): number => {
  let rest = word;
  for (let left = skip; left > 0; left--) rest &= rest - 1;
  return lowestBit(rest);
};
