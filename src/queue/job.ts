/** What a coordinator and its workers agree on: the names in Redis, and what a job is. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { type Batch, batchSize } from '../run/batch.js';
import { checked } from '../study/options.js';
import { VERSION } from '../study/version.js';
import { variantsSchema } from './variants.js';

const digest = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

/** Two checkouts can have one version number and different rules, so the engine's own code is part of it. */
export function buildOnDisk(): string {
  const engine = new URL('./worker.js', import.meta.url);
  return `${VERSION}+${digest(existsSync(engine) ? readFileSync(engine) : '').slice(0, 8)}`;
}
export const BUILD = buildOnDisk();

/** Each build has a queue of its own, so in a mixed fleet no worker takes what it would have to refuse. */
export const QUEUE = BUILD;
export const PREFIX = 'unbowed';

/** A job costs as much to send whatever its size, and leaves a tally in Redis, so it is several batches. */
export const BATCHES_PER_JOB = 8;
export const MOST_JOB_CHARACTERS = 10_000_000;

export interface JobData extends Batch {
  build: string;
  /** How many batches the study has, if these are its only variants, or else 0. Threads compile a long run harder. */
  runLength: number;
}

/** The same fights have the same id, whoever asks for them. */
export function idOf({ variants, seed, first, fights }: Batch): string {
  return digest(JSON.stringify([variants, seed, first, fights])).slice(0, 32);
}

export function tallyKey(id: string): string {
  return `${PREFIX}:${QUEUE}:tally:${id}`;
}

const jobSchema: z.ZodType<JobData> = z.strictObject({
  build: z.string(),
  runLength: z.int().min(0),
  seed: z.int(),
  first: z.int(),
  fights: z.int(),
  variants: variantsSchema,
});

/** Throws the reason, if this isn't a job that a scenario could have led to under this build. */
export function checkJob(data: unknown, id?: string): asserts data is JobData {
  const build = (data as Partial<JobData> | null)?.build;
  if (typeof build !== 'string') throw new Error(`It is no job of Unbowed's, or is too large.`);
  if (build !== BUILD) throw new Error(`It is from Unbowed ${build.slice(0, 40)}, and the worker runs ${BUILD}.`);
  const [issue] = jobSchema.safeParse(data).error?.issues ?? [];
  if (issue) throw new Error(`No scenario could give what it has at "${issue.path.join('.')}".`);
  const job = data as JobData;
  checked('seed', job.seed);
  checked('fight', job.first);
  checked('fight', job.first + checked('fights', job.fights) - 1);
  if (job.fights > BATCHES_PER_JOB * batchSize(job.variants))
    throw new Error(`It is more than ${BATCHES_PER_JOB} batches.`);
  if (id !== idOf(job)) throw new Error("Its id isn't that of its fights.");
}

/** The very batches that a run on one machine would play. */
export function batchesOf({ variants, seed, first, fights }: Batch): Batch[] {
  const size = batchSize(variants);
  return Array.from({ length: Math.ceil(fights / size) }, (_, i) => ({
    variants,
    seed,
    first: first + i * size,
    fights: Math.min(size, fights - i * size),
  }));
}
