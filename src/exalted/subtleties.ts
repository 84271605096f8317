import { FirstAid } from '../aid/first-aid.js';
import { Combos } from '../charms/combos.js';
import { Company } from '../charms/company.js';
import { Prudence } from '../charms/prudence.js';
import type { Arena, Extension } from '../fight/arena.js';
import { type Combatant, mayLeave } from '../game/combatant.js';
import { hasAid, someone, type Variant } from '../game/variant.js';
import { Actions } from './actions.js';
import type { Attack } from './attack.js';
import { mostCharmDice, motePoolsOf } from './essence.js';
import { Exchange } from './exchange.js';
import type { ExaltedFighter } from './fighter.js';
import { ExaltedForecaster } from './forecast.js';
import { Plans } from './plans.js';
import { Shock } from './shock.js';

/** The parts of Exalted beyond the plain fight. Each is null where the variant has no use for it. */
export class Subtleties {
  readonly extensions: Extension[];
  readonly company: Company;
  readonly actions: Actions;
  readonly exchange: Exchange | null;
  readonly shock: Shock | null;

  constructor(arena: Arena<ExaltedFighter>, attack: Attack, variant: Variant) {
    const { rules, sides } = variant;
    const company = new Company(arena, rules, {
      pool: (combatant) => motePoolsOf(combatant).free,
      mostDice: mostCharmDice,
      isLimited: ({ reflexive }, { type }) =>
        rules.combat.combos !== 'free' && !(type === 'dragon-blooded' && reflexive),
      limitFor: (_, charms) => new Combos(charms),
      combo: { willpower: 1, strain: 0 },
      // On a DV a reroll is a bonus, and is bought with the rest.
      rerollsAfter: ['attack', 'clot', 'aid'],
      // Like damage, it lands when everyone has acted.
      delay: 1,
    });
    const aid = sides.some(hasAid) ? new FirstAid(arena, company, variant) : null;
    const forecaster = new ExaltedForecaster(arena.fighters, rules);
    const prudence = new Prudence(arena);
    this.extensions = aid ? [company, prudence, aid] : [company, prudence];
    this.company = company;
    const plans = new Plans(arena, prudence, forecaster);
    this.exchange = touchesAttacks(variant) ? new Exchange(attack, arena, forecaster, prudence, plans) : null;
    this.actions = new Actions(arena, company, aid, prudence, plans);
    this.shock = rules.combat.stun || rules.combat.knockdown ? new Shock(arena, rules.combat) : null;
  }
}

function touchesAttacks(variant: Variant): boolean {
  const { stun, knockdown } = variant.rules.combat;
  const hasWays = ({ charms, stunts, tactics }: Combatant): boolean =>
    charms.length > 0 ||
    stunts.some(Boolean) ||
    [tactics.willpower, tactics.aim, tactics.coordinate, tactics.finish].some((tactic) => tactic !== 0);
  return stun || knockdown || variant.sides.some(({ ambush }) => ambush) || someone(variant, hasWays);
}

export function isPlain(variant: Variant): boolean {
  const chooses = (combatant: Combatant): boolean => combatant.tactics.flurry === 'best' || mayLeave(combatant);
  return (
    variant.scene === undefined && !touchesAttacks(variant) && !variant.sides.some(hasAid) && !someone(variant, chooses)
  );
}
