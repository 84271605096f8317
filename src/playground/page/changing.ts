/** The way from a control to the text. */
import { signal } from '@preact/signals';
import type { Change } from '../text/changes.js';
import { desk } from './crew.js';
import { rewrite } from './editor.js';
import { isChanging } from './runs.js';
import { opening, reportFailure, trial } from './state.js';

/** A change that would have broken the scenario isn't made. This says why, beside the control with this key. */
export const refusal = signal<{ key: string; message: string }>();

trial.subscribe(() => {
  refusal.value = undefined;
});

/** Of a slider that is being dragged, only the latest place matters. */
const waiting = new Map<string, Change>();

async function work(): Promise<void> {
  const open = opening.value;
  for (const [key, next] of waiting) {
    waiting.delete(key);
    const of = trial.value;
    const { value, faults } = await desk.ask((api) => api.change(of, next));
    if (opening.value !== open) return;
    // If she has typed meanwhile, it is made again on what she typed.
    if (trial.value !== of) waiting.getOrInsert(key, next);
    else if (faults) refusal.value = { key, message: faults[0].message };
    else rewrite(value);
  }
}

export function change(key: string, next: Change): void {
  refusal.value = undefined;
  waiting.set(key, next);
  if (isChanging.value) return;
  isChanging.value = true;
  work()
    .catch(reportFailure)
    .finally(() => {
      waiting.clear();
      isChanging.value = false;
    });
}
