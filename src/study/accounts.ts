/** How each character who says how she was made stands with the rules of creation, under each PDQ variant. */
import { groupsOf } from '../game/variant.js';
import { type Account, accountOf } from '../pdq/creation/account.js';
import type { Scenario } from '../scenario/scenario.js';

export interface CharacterAccount extends Account {
  variant: string;
  combatant: string;
}

export function accountsOf({ variants }: Scenario): CharacterAccount[] {
  return variants
    .filter(({ rules }) => rules.system === 'pdq')
    .flatMap((variant) => {
      const cast = new Map(groupsOf(variant).map(({ combatant }) => [combatant.name, combatant]));
      return [...cast.values()].flatMap(({ creation, ...combatant }) =>
        creation === null
          ? []
          : {
              variant: variant.name,
              combatant: combatant.name,
              ...accountOf({ ...combatant, creation }, variant.rules),
            },
      );
    });
}
