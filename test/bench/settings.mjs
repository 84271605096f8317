import { parseArgs } from 'node:util';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: { seconds: text('4'), tries: text('3'), only: { type: 'string' }, cpu: { type: 'boolean', default: false } },
});

/** About how long a timed run lasts. Every part scales with it. */
export const seconds = Number(values.seconds);
export const tries = Number(values.tries);
export const only = values.only?.split(',');
/** Costs are by processor time, which a busy machine upsets less than it does the clock. */
export const { cpu } = values;

if (!(seconds > 0 && Number.isInteger(tries) && tries > 0))
  throw new Error('--seconds must be above 0, and --tries a whole number above 0.');
