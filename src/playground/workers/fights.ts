/** The worker that plays batches. It holds the engine and nothing else. */
import { expose } from 'comlink';
import { playBatch } from '../../run/batch.js';

const fights = { playBatch };
export type Fights = typeof fights;

expose(fights);
