/**
 * A pure function that remembers its latest results, by the identity of what it was given. A study asks for much the
 * same at each of its points. Whoever gets a result shares it, and must not change it.
 */
export function recent<Given extends unknown[], Result>(
  most: number,
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  /** The latest used first. */
  const known: { given: Given; result: Result }[] = [];
  return (...given) => {
    const at = known.findIndex(
      (one) => one.given.length === given.length && one.given.every((it, i) => it === given[i]),
    );
    const [found] = at < 0 ? [{ given, result: work(...given) }] : known.splice(at, 1);
    if (known.unshift(found) > most) known.pop();
    return found.result;
  };
}
