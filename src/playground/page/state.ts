/** What is open, and what the user has made of it. */
import { GALLERY } from 'unbowed:built';
import { batch, computed, effect, signal } from '@preact/signals';
import { DEFAULT_SEED } from '../../study/options.js';
import type { Script, Trial } from '../script.js';
import type { Focus } from '../text/panel.js';
import type { Desk, Fault } from '../workers/desk.js';
import { desk } from './crew.js';
import { type Draft, drafts, edited, remember, remembered, shelve } from './shelf.js';

/** Enough for ±0.3 points. */
const FIGHTS = 100_000;

export function fresh(name: string, text: string, included: Script['included'] = []): Draft {
  return { name, text, included, seed: DEFAULT_SEED, fights: FIGHTS };
}

/** The editor counts a line's end as one character, and so must the places of problems. */
const plain = (opened: Draft): Draft => ({ ...opened, text: opened.text.replace(/\r\n?/g, '\n') });

/** From `unbowed play SCENARIO`. */
const START = document.getElementById('start')?.textContent ?? '';

function first(): Draft {
  const start: Script | undefined = START ? JSON.parse(START) : undefined;
  const given = start && fresh(start.name, start.text, start.included);
  return remembered(START) ?? given ?? drafts()[0] ?? fresh(GALLERY[0].name, GALLERY[0].text);
}

export const draft = signal(plain(first()));
/** Goes up whenever another scenario is opened. */
export const opening = signal(0);
export const focus = signal<Focus>({});
export const notice = signal<string | undefined>();

const trialKey = computed(() => {
  const { name, text, included, seed, fights } = draft.value;
  return JSON.stringify({ name, text, included, seed, fights });
});
/** It is the same object for as long as the figures would be the same. */
export const trial = computed((): Trial => JSON.parse(trialKey.value));

export type Reading = NonNullable<Awaited<ReturnType<Desk['read']>>['value']>;

/** The controls of the last text that could be read. */
export const panel = signal<Reading & { of: Trial }>();
export const faults = signal<{ of: Trial; list: Fault[] }>();
export const currentFaults = computed(() => (faults.value?.of === trial.value ? faults.value.list : []));

export function open(opened: Draft): void {
  batch(() => {
    draft.value = plain(opened);
    focus.value = {};
    panel.value = undefined;
    notice.value = undefined;
    opening.value++;
  });
}

function keeping(step: () => void): void {
  try {
    step();
  } catch {
    notice.value = "This browser won't keep your edits. Save the scenario before you leave the page.";
  }
}

export function write(text: string, title?: string): void {
  const next = { ...edited(draft.value, text), title: title ?? draft.value.title };
  draft.value = next;
  keeping(() => shelve(next));
}

/** For a task that nobody waits on. One that was called off hasn't failed. */
export function reportFailure(error: Error): void {
  if (error.name !== 'AbortError')
    notice.value = error.name === 'InputError' ? error.message : `Unbowed failed: ${error.message}`;
}

/** Runs a task whenever the signals that it reads at its start change, and calls off the one before. */
export function whenever(task: (signal: AbortSignal) => Promise<void>): () => void {
  return effect(() => {
    const controller = new AbortController();
    task(controller.signal).catch((error) => controller.signal.aborted || reportFailure(error));
    return () => controller.abort();
  });
}

export function keepReading(): void {
  effect(() => keeping(() => remember(draft.value, START)));
  whenever(async (signal) => {
    const [of, at] = [trial.value, focus.value, opening.value];
    const { value } = await desk.ask((api) => api.read(of, at), signal);
    if (value) panel.value = { ...value, of };
  });
}
