import type { Scenario } from '../../scenario/scenario.js';
import type { Section } from '../page/page.js';
import { combatants } from './combatants.js';
import { readings } from './readings.js';
import { settings } from './settings.js';

/** What the figures of any report of a scenario rest on. */
export function appendix(scenario: Scenario): Section[] {
  return [...combatants(scenario), ...settings(scenario.variants), ...readings(scenario.variants)];
}
