/** Whom the odds are about. */
import type { Combatant } from '../../game/combatant.js';
import { findName, suggest } from '../../game/names.js';
import { refuse } from '../../game/problem.js';
import { groupsOf, type Variant } from '../../game/variant.js';
import { parseScenario, type Scenario, type ScenarioOptions } from '../../scenario/scenario.js';

const PLAIN = {
  name: 'A plain character, with no scenario',
  combatants: { exalt: { type: 'solar' }, mortal: { type: 'mortal' }, extra: { type: 'extra' } },
  sides: { all: ['exalt', 'mortal', 'extra'] },
};

/** For questions about the rules alone. In it are an `exalt`, a `mortal` and an `extra`, with every default. */
export function plainScenario(options: ScenarioOptions = {}): Scenario {
  return parseScenario({ name: 'plain', text: JSON.stringify(PLAIN) }, options);
}

export function combatantIn(variant: Variant, name: string): Combatant {
  const cast = groupsOf(variant).map(({ combatant }) => combatant);
  const names = [...new Set(cast.map((combatant) => combatant.name))];
  const found = findName(name, names);
  return (
    cast.find((combatant) => combatant.name === found) ??
    refuse(`Under ${variant.name}, no side has a combatant "${name}". ${suggest(name, names)}`)
  );
}
