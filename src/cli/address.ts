/** A queue's address, which may hold a password. */
import { refuse } from '../game/problem.js';

export const QUEUE_VARIABLE = 'UNBOWED_QUEUE';

/** The variable only stands in for the address. Without `--queue`, it sends no run anywhere. */
export function addressIn(flag: string | true): string {
  if (flag !== true) return flag;
  return (
    process.env[QUEUE_VARIABLE] ||
    refuse(`Give the queue's address, as in --queue redis://HOST:PORT, or set ${QUEUE_VARIABLE}.`)
  );
}

/** A message may quote an address that was typed in the wrong place. */
export function withoutPasswords(message: string): string {
  return process.argv
    .flatMap((word) => /(?::\/\/|^--q[^=:]*=(?!.*:\/\/))(.+@)/s.exec(word)?.[1] ?? [])
    .reduce((text, secret) => text.replaceAll(secret, '…@'), message);
}
