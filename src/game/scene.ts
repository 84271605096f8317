/** One scene of a run. docs/scenes.md says what each kind does. */

export const ACTIVITIES = ['active', 'resting', 'relaxed'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const RECOVERIES = ['usual', 'full', 'none'] as const;

/** A roll against a target number. */
export interface Trial {
  targetNumber: number;
  /** The names, or the uses, of the Qualities that count. */
  with: string[];
}

export type Happenstance =
  | { kind: 'fight'; ambush: string[] }
  | { kind: 'rest'; hours: number; activity: Activity; inManse: boolean }
  | ({ kind: 'hazard'; failure: boolean; poison: boolean } & Trial)
  | ({ kind: 'task' } & Trial)
  | ({ kind: 'curse' } & Trial)
  | { kind: 'motivation' };

export type Scene = Happenstance & {
  name: string;
  /** Those that are there. */
  sides: string[];
  /** For each of those, the combatants whom it is about. */
  who: string[][];
  times: number;
  recovery: (typeof RECOVERIES)[number];
};
