/** Unbowed as a library. docs/library.md shows it in use. */
export type { FightEvent } from './fight/events.js';
export type { Combatant } from './game/combatant.js';
export { InputError, type Place, type Problem, type Source } from './game/problem.js';
export type { Rules } from './game/rules.js';
export type { Variant } from './game/variant.js';
export { loadScenario } from './node/load.js';
export { type RunOptions, run } from './node/run.js';
export { reportFiles } from './report/files.js';
export { narrate } from './report/replay/narrate.js';
export { summary } from './report/summary.js';
export type { Replay } from './run/replay.js';
export { parseScenario, type Scenario, type ScenarioOptions } from './scenario/scenario.js';
export type { DurationRow, WoundsRow } from './stats/distributions.js';
export type { Difference, Row } from './stats/rows.js';
export type { Verdict } from './study/goals.js';
export { replay } from './study/replay.js';
export type { Results } from './study/results.js';
export { type Sheet, sheetsOf } from './study/sheets.js';
