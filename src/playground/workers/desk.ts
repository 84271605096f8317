/** The worker that reads and edits the scenario, and directs those that fight. The page itself only shows things. */
import { expose } from 'comlink';
import { describeProblem, InputError, type Problem, positionOf } from '../../game/problem.js';
import { warningsIn } from '../../report/sheets.js';
import { playOf } from '../../report/shown.js';
import type { Venue } from '../../run/schedule.js';
import type { Examples } from '../../stats/distributions.js';
import { planRun } from '../../study/results.js';
import { sheetsOf } from '../../study/sheets.js';
import { planSweep } from '../../study/sweep.js';
import type { Script, Trial } from '../script.js';
import { type Change, changed } from '../text/changes.js';
import { choicesAt } from '../text/completion.js';
import { type Focus, panelOf } from '../text/panel.js';
import { type Headline, headlinesOf } from './headline.js';
import { looks } from './looks.js';
import { Pool } from './pool.js';
import { scenarioOf } from './reading.js';

/** A problem, and its place if that is in the text on the page. */
export interface Fault {
  message: string;
  at?: { from: number; to: number; line: number };
}

export type Answer<T> = { value: T; faults?: undefined } | { value?: undefined; faults: Fault[] };

export interface Look {
  fights: number;
  /** As JSON, which the page passes on unread, however large it is. */
  results: string;
}

export interface RunLook extends Look {
  title: string;
  /** What is counted: a fight, or a run of scenes. */
  play: string;
  headlines: Headline[];
  examples: Examples[];
}

/** A look, or else the share of the fights that is done. */
export type Listener<L> = (news: L | number) => void;

const MOST_WARNINGS = 20;

function faultOf(problem: Problem, { name }: Script): Fault {
  const { message, place } = problem;
  if (place?.source.name !== name)
    return { message: place?.source.name.startsWith('--') ? message : describeProblem(problem) };
  return { message, at: { from: place.start, to: place.end, line: positionOf(place).line } };
}

/** An `InputError` wouldn't keep its problems on the way to the page. */
async function answer<T>(script: Script, step: () => T | Promise<T>): Promise<Answer<T>> {
  try {
    return { value: await step() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { faults: error.problems.map((problem) => faultOf(problem, script)) };
  }
}

const pool = new Pool(navigator.hardwareConcurrency);
const underway = new Map<number, AbortController>();

export interface Order {
  /** By which it is stopped. */
  id: number;
  trial: Trial;
}

async function carryOut({ id, trial }: Order, study: (venue: Venue) => Promise<void>) {
  const controller = new AbortController();
  underway.set(id, controller);
  const venue = pool.venue(controller.signal);
  try {
    return await answer(trial, () => study(venue));
  } finally {
    controller.abort();
    underway.delete(id);
  }
}

const desk = {
  read: (script: Script, focus: Focus) =>
    answer(script, () => {
      const scenario = scenarioOf(script);
      return { ...panelOf(scenario, focus), warnings: warningsIn(sheetsOf(scenario)).slice(0, MOST_WARNINGS) };
    }),

  /** The text after a change, unless that would break the scenario. */
  change: (script: Script, change: Change) =>
    answer(script, () => {
      const text = changed(script.text, scenarioOf(script), change);
      planRun(scenarioOf({ ...script, text }));
      return text;
    }),

  choicesAt,

  run: (order: Order, listener: Listener<RunLook>) =>
    carryOut(order, async (venue) => {
      const { seed, fights: most } = order.trial;
      const scenario = scenarioOf(order.trial);
      for await (const results of looks((fights) => planRun(scenario, { fights, seed }), most, venue, listener)) {
        const { fights, examples } = results;
        const headlines = headlinesOf(scenario, results);
        listener({
          fights,
          results: JSON.stringify(results),
          title: scenario.name,
          play: playOf(scenario.variants),
          headlines,
          examples,
        });
      }
    }),

  sweep: (order: Order, vary: string, listener: Listener<Look>) =>
    carryOut(order, async (venue) => {
      const { seed, fights: most } = order.trial;
      const scenario = scenarioOf(order.trial);
      const planFor = (fights: number) => planSweep(scenario, { vary: [vary], fights, seed });
      for await (const results of looks(planFor, most, venue, listener))
        listener({ fights: results.fights, results: JSON.stringify(results) });
    }),

  stop: (id: number) => underway.get(id)?.abort(),
};
export type Desk = typeof desk;

expose(desk);
