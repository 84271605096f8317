/**
 * For work whose results are remembered. V8 counts calls only early on, when nothing is known yet, and would compile it
 * into every caller. That took seconds. It doesn't look inside a proxy.
 */
export function seldom<Work extends (...given: never[]) => unknown>(work: Work): Work {
  return new Proxy(work, {});
}
