/** Sets of fighters are rows of 32-bit words, so that a crowd costs little more than a duel. */

export function wordsFor(members: number): number {
  return (members + 31) >> 5;
}

export function include(set: Int32Array, member: number): void {
  set[member >> 5] |= 1 << member;
}

export function exclude(set: Int32Array, member: number): void {
  set[member >> 5] &= ~(1 << member);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The member that has `skip` members before it. There must be one. */
export function memberAfter(set: Int32Array, skip: number): number {
  let left = skip;
  let at = 0;
  for (; left >= countBits(set[at]); at++) left -= countBits(set[at]);
  let word = set[at];
  for (; left > 0; left--) word &= word - 1;
  return (at << 5) + lowestBit(word);
}
