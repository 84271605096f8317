/** A job's tally, as it is kept in Redis. */
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { groupsOf, partsOf, type Variant } from '../game/variant.js';
import type { Batch } from '../run/batch.js';
import { Ledger } from '../stats/ledger.js';
import { measuresOf } from '../stats/measures.js';
import type { Spreads, Tally } from '../stats/tally.js';
import { list } from './forms.js';

const MOST_BYTES = 2 ** 28;

export function pack(tally: Tally): Buffer {
  return gzipSync(JSON.stringify({ ...tally, totals: tally.totals.map(String) }));
}

const counts = z.custom<number[]>(
  (items) => Array.isArray(items) && items.every((count) => Number.isSafeInteger(count) && count >= 0),
);
const tallySchema: z.ZodType<Tally<string>> = z.strictObject({
  fights: z.int(),
  totals: z.custom<string[]>(
    (items) => Array.isArray(items) && items.every((total) => typeof total === 'string' && /^\d{1,40}$/.test(total)),
  ),
  spreads: list(z.strictObject({ durations: counts, examples: counts, wounds: list(counts), falls: list(counts) })),
});

const LEDGER_SIZES = new WeakMap<Variant[], number>();

function ledgerSize(variants: Variant[]): number {
  return LEDGER_SIZES.getOrInsertComputed(variants, () => new Ledger(measuresOf(variants)).size);
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function fits({ durations, examples, wounds, falls }: Spreads, part: Variant, { first, fights }: Batch): boolean {
  const groups = groupsOf(part);
  const isExample = (fight: number, duration: number): boolean =>
    durations[duration] === 0 ? fight === 0 : fight >= first && fight < first + fights;
  return (
    // Not every run reaches a scene.
    (part.scene ? sum(durations) <= fights : sum(durations) === fights) &&
    examples.length === durations.length &&
    examples.every(isExample) &&
    [wounds, falls].every(
      (spread) => spread.length === groups.length && groups.every(({ count }, i) => sum(spread[i]) <= count * fights),
    )
  );
}

/** Undefined, unless it could be the tally of these fights. */
export function unpack(packed: Buffer, batch: Batch): Tally | undefined {
  try {
    const tally = tallySchema.parse(JSON.parse(gunzipSync(packed, { maxOutputLength: MOST_BYTES }).toString()));
    const parts = partsOf(batch.variants);
    const isSound =
      tally.fights === batch.fights &&
      tally.totals.length === ledgerSize(batch.variants) &&
      tally.spreads.length === parts.length &&
      parts.every((part, i) => fits(tally.spreads[i], part, batch));
    return isSound ? { ...tally, totals: tally.totals.map(BigInt) } : undefined;
  } catch {
    return undefined;
  }
}
