/** Which parts of the page are showing. */
import { signal } from '@preact/signals';

export const TABS = {
  charts: 'Charts',
  findings: 'Findings',
  figures: 'Figures',
  sweep: 'Sweep',
  log: 'Fight log',
  cast: 'Details',
};
export const tab = signal<keyof typeof TABS>('charts');

export const SETS = { rules: 'Rules', combatants: 'Combatants' };
/** The set of controls. */
export const set = signal<keyof typeof SETS>('rules');

/** A narrow screen has room for one of these. A wide one has the controls and the results, and the text if it is wanted. */
export const pane = signal<'controls' | 'text' | 'results'>('controls');
export const showsText = signal(matchMedia('(min-width: 1700px)').matches);
