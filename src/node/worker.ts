import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { type Parcel, playBatch } from '../run/batch.js';

for (const flag of workerData as string[]) setFlagsFromString(flag);

export default function play(parcel: Parcel): string {
  // Text is the least that a finished task can hold on to. Once a thread has moved a buffer, V8 checks all of them.
  return JSON.stringify(playBatch(parcel));
}
