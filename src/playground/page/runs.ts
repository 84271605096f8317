/** The run and the sweep of whatever is open. Each edit calls them off, and starts them again. */
import { computed, effect, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import type { Trial } from '../script.js';
import type { Answer, Desk, Fault, Listener, Look, Order, RunLook } from '../workers/desk.js';
import { desk } from './crew.js';
import { faults, opening, trial, whenever } from './state.js';

/** A look, and what it is a look at. */
export type Seen<L> = L & { trial: Trial };

export const look = signal<Seen<RunLook>>();
export const progress = signal(0);
export const pin = signal<Seen<RunLook>>();
/** The run that the user has stopped. */
export const stopped = signal<Trial>();
/** A control has been moved, and the text is yet to follow. */
export const isChanging = signal(false);

export const isCurrent = computed(() => look.value?.trial === trial.value && !isChanging.value);
export const isSettled = computed(
  () => isCurrent.value && (look.value?.fights === trial.value.fights || stopped.value === trial.value),
);

/** As `--vary` has it: `PATH=VALUES`. */
export const sweep = signal<{ label: string; path: string; values: string }>();
export const sweepLook = signal<Seen<Look> & { of: object; isFinal: boolean }>();
export const sweepFaults = signal<Fault[]>([]);

/** At each point. It gives ±0.7 points, which is about the width of a chart's line. */
export const MOST_SWEPT = 20_000;

let orders = 0;

function order<L>(
  of: Trial,
  signal: AbortSignal,
  call: (api: Remote<Desk>, order: Order, listener: Listener<L>) => Promise<Answer<void>>,
  listener: Listener<L>,
): Promise<Answer<void>> {
  const id = ++orders;
  signal.addEventListener('abort', () => desk.tell((api) => api.stop(id)));
  const heed: Listener<L> = (news) => signal.aborted || listener(news);
  return desk.ask((api) => call(api, { id, trial: of }, proxy(heed)), signal);
}

export function keepRunning(): void {
  const isStopped = computed(() => stopped.value === trial.value);
  const hasFigures = computed(() => look.value?.trial === trial.value);

  effect(() => {
    opening.value;
    if (look.peek()?.trial !== trial.peek()) look.value = undefined;
    [pin.value, sweep.value] = [undefined, undefined];
  });

  whenever(async (signal) => {
    const of = trial.value;
    if (isStopped.value) return;
    progress.value = 0;
    const answer = await order<RunLook>(
      of,
      signal,
      (api, ...rest) => api.run(...rest),
      (news) => {
        if (typeof news === 'number') progress.value = news;
        else look.value = { ...news, trial: of };
      },
    );
    if (answer.faults) faults.value = { of, list: answer.faults };
  });

  whenever(async (signal) => {
    const [of, asked] = [trial.value, sweep.value];
    sweepFaults.value = [];
    // The run's first figures come first.
    if (!asked || !hasFigures.value) return;
    const fights = Math.min(of.fights, MOST_SWEPT);
    const vary = `${asked.path}=${asked.values}`;
    const answer = await order<Look>(
      { ...of, fights },
      signal,
      (api, one, listener) => api.sweep(one, vary, listener),
      (news) => {
        if (typeof news !== 'number')
          sweepLook.value = { ...news, trial: of, of: asked, isFinal: news.fights === fights };
      },
    );
    sweepFaults.value = answer.faults ?? [];
  });
}
