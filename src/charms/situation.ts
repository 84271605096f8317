/** The names that a condition may use, and how each is read in a fight. docs/charms.md lists them. */
import type { Arena } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import { type Combatant, isExtra, TRAITS } from '../game/combatant.js';
import { type Casualties, Plight } from './casualties.js';
import type { Outlook } from './outlook.js';
import type { Reserves } from './reserves.js';

export interface Party {
  readonly fighter: Fighter;
  readonly reserves: Reserves;
}

export interface AttackFacts {
  readonly number: number;
  readonly dice: number;
  readonly dv: number;
  readonly margin: number;
  readonly unexpected: boolean;
  /** The harm that would put its target down. */
  readonly left: number;
  forecast(): Outlook;
}

/** A moment at which someone has a choice. */
export class Situation {
  /** The other party of the attack, or her patient, or else her target. */
  foe: Party | null = null;
  attack: AttackFacts | null = null;

  constructor(
    readonly self: Party,
    readonly arena: Arena,
    readonly allies: Casualties,
  ) {}
}

/** Of a foe whom she doesn't have. No comparison with it holds. */
const UNKNOWN = Number.NaN;

export type Reader = (situation: Situation) => number;

/** Facts of a combatant that no fight changes. A Charm's figures may be formulas over these. */
export const FIXED_FACTS: Record<string, (combatant: Pick<Combatant, 'essence' | 'traits' | 'type'>) => number> = {
  essence: ({ essence }) => essence,
  extra: (combatant) => Number(isExtra(combatant)),
  ...Object.fromEntries(TRAITS.map((trait) => [trait, ({ traits }: Pick<Combatant, 'traits'>) => traits[trait]])),
};

function bleeds({ body }: Fighter, tick: number): boolean {
  body?.catchUp(tick);
  return body?.bleeding === true;
}

const FACTS: Record<string, (party: Party, tick: number) => number> = {
  motes: ({ reserves }) => reserves.motes,
  motePool: ({ reserves }) => reserves.pool,
  willpower: ({ reserves }) => reserves.willpower,
  woundLevel: ({ fighter }) => fighter.body?.level ?? 0,
  woundPenalty: ({ fighter }) => fighter.body?.penalty ?? 0,
  levelsLost: ({ fighter }) => fighter.health.downAt - fighter.health.left,
  damageRanks: ({ fighter }) => fighter.health.lethal,
  failureRanks: ({ fighter }) => fighter.health.bashing,
  limit: ({ reserves }) => reserves.limit,
  levelsLeft: ({ fighter }) => fighter.health.left,
  bleeding: ({ fighter }, tick) => Number(bleeds(fighter, tick)),
  down: ({ fighter }) => Number(fighter.health.down),
  attackers: ({ fighter }) => fighter.crowd,
  ...Object.fromEntries(
    Object.entries(FIXED_FACTS).map(([name, read]) => [name, ({ fighter }: Party) => read(fighter.combatant)]),
  ),
};

const ATTACK_FACTS: Record<string, (attack: AttackFacts) => number> = {
  number: ({ number }) => number,
  dice: ({ dice }) => dice,
  dv: ({ dv }) => dv,
  margin: ({ margin }) => margin,
  unexpected: ({ unexpected }) => Number(unexpected),
  hitChance: (attack) => attack.forecast().hitChance,
  expectedDamage: (attack) => attack.forecast().expectedDamage,
  downChance: (attack) => attack.forecast().chanceOf(attack.left),
};

const alliesWho =
  (plight: Plight): Reader =>
  ({ allies, self, arena }) =>
    allies.countBesides(self.fighter, plight, arena.tick);

function under<T>(prefix: string, facts: Record<string, T>, reader: (fact: T) => Reader): Record<string, Reader> {
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [`${prefix}.${name}`, reader(fact)]));
}

const ofFoe =
  (fact: (typeof FACTS)[string]): Reader =>
  ({ foe, arena }) =>
    foe === null ? UNKNOWN : fact(foe, arena.tick);

export const NAMES: Record<string, Reader> = {
  tick: ({ arena }) => arena.tick,
  round: ({ arena }) => arena.round,
  'allies.standing': ({ self, arena }) => arena.field.standingOn(self.fighter.side) - Number(self.fighter.standing),
  'allies.down': alliesWho(Plight.down),
  'allies.bleeding': alliesWho(Plight.bleeding),
  'allies.bleedingOut': alliesWho(Plight.bleedingOut),
  'enemies.standing': ({ self, arena }) => arena.field.standingAgainst(self.fighter),
  ...under(
    'self',
    FACTS,
    (fact) =>
      ({ self, arena }) =>
        fact(self, arena.tick),
  ),
  ...under('foe', FACTS, ofFoe),
  ...under('patient', FACTS, ofFoe),
  ...under(
    'attack',
    ATTACK_FACTS,
    (fact) =>
      ({ attack }) =>
        attack === null ? 0 : fact(attack),
  ),
};
