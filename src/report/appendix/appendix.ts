import type { Scenario } from '../../scenario/scenario.js';
import type { Section } from '../page/page.js';
import { combatants } from './combatants.js';
import { readings } from './readings.js';
import { settings } from './settings.js';

/**
 * What the figures of any report of a scenario rest on.
 * @param fights Those that were played, if not its variants as they stand.
 */
export function appendix(scenario: Scenario, fights = scenario.variants): Section[] {
  return [...combatants(scenario), ...settings(scenario.variants), ...readings(fights)];
}
