import { DUEL, show, times } from './measure.mjs';
import { checkAgreement, simulated } from './played.mjs';
import { seconds } from './settings.mjs';

export function memory() {
  const millions = Math.ceil(25 * seconds);
  show('Peak memory of the duel case, on 2 workers', '1m fights', `${millions}m`, 'growth');
  for (const rules of [['rocket-tag'], ['core', 'rocket-tag']]) {
    const runs = [1, millions].map((length) => simulated({ path: DUEL, rules }, length * 1e6, 2));
    checkAgreement(...runs);
    const [short, long] = runs.map(({ megabytes }) => megabytes);
    show(rules.join(' and '), `${short.toFixed(0)} MB`, `${long.toFixed(0)} MB`, times(long / short));
  }
}
