/** Past this, a list is left sparse. */
const DENSE = 1 << 14;

/** Puts what has been worked out in its place in a list. V8 would turn a list with a wide gap into a slow dictionary. */
export function keep<T>(list: (T | undefined)[], at: number, item: T): T {
  while (list.length < Math.min(at, DENSE)) list.push(undefined);
  list[at] = item;
  return item;
}
