/** One attack, with no Charm, stunt or tactic, between two fighters as they enter the fight. */
import { chanceWhere } from '../../dice/odds.js';
import { refuse } from '../../game/problem.js';
import type { Rules } from '../../game/rules.js';
import type { Variant } from '../../game/variant.js';
import type { Scenario } from '../../scenario/scenario.js';
import { combatantIn } from './cast.js';
import { type Contest, contestOf } from './contest.js';

export interface AttackOptions {
  /** By default, the first combatant. */
  attacker?: string;
  /** By default, the first on a side that the attacker isn't on. */
  target?: string;
}

export interface AttackRow {
  variant: string;
  /** Under Exalted a pool and a DV, and under PDQ the MODs that each adds to her dice. Wound penalties are in them. */
  system: Rules['system'];
  attack: number;
  defense: number;
  hit: number;
  wound: number;
  /** Down, or dead. */
  fell: number;
  /** Null on ranks. */
  kill: number | null;
  meanHarm: number;
  unit: 'levels' | 'ranks';
}

export interface HarmRow {
  variant: string;
  harm: number;
  unit: AttackRow['unit'];
  /** How it leaves the target. A harm has two rows where that depends on whether she spent an armor-like rank. */
  outcome: 'standing' | 'down' | 'dead';
  chance: number;
}

export interface AttackOdds {
  scenario: string;
  attacker: string;
  target: string;
  rows: AttackRow[];
  harms: HarmRow[];
}

function oddsUnder(variant: Variant, contest: Contest): { row: AttackRow; harms: HarmRow[] } {
  const { system } = variant.rules;
  const { target, dealt, land, ...roll } = contest;
  const unit = target.body ? 'levels' : 'ranks';
  const ends = dealt.map((chance, amount): HarmRow => {
    target.reset();
    const harm = land(amount);
    const outcome = target.body?.dead ? 'dead' : target.health.down ? 'down' : 'standing';
    return { variant: variant.name, harm, unit, outcome, chance };
  });
  const chanceThat = (holds: (end: HarmRow) => boolean): number => chanceWhere(dealt, (amount) => holds(ends[amount]));

  const harms = new Map<string, HarmRow>();
  for (const end of ends.filter(({ chance }) => chance > 0)) {
    const key = `${end.harm} ${end.outcome}`;
    harms.set(key, { ...end, chance: end.chance + (harms.get(key)?.chance ?? 0) });
  }
  return {
    row: {
      variant: variant.name,
      system,
      ...roll,
      wound: chanceThat(({ harm }) => harm > 0),
      fell: chanceThat(({ outcome }) => outcome !== 'standing'),
      kill: target.body && chanceThat(({ outcome }) => outcome === 'dead'),
      meanHarm: ends.reduce((sum, { harm, chance }) => sum + harm * chance, 0),
      unit,
    },
    harms: [...harms.values()].sort((a, b) => a.harm - b.harm),
  };
}

function foeOf(attacker: string, { sides }: Variant): string {
  const side = sides.find(({ groups }) => groups.every(({ combatant }) => combatant.name !== attacker));
  return side?.groups[0].combatant.name ?? refuse(`"${attacker}" is on every side, so name her target.`);
}

export function attackOdds({ name, variants }: Scenario, options: AttackOptions = {}): AttackOdds {
  const [first] = variants;
  const attacker = combatantIn(first, options.attacker ?? first.sides[0].groups[0].combatant.name).name;
  const target = combatantIn(first, options.target ?? foeOf(attacker, first)).name;
  const all = variants.map((variant) =>
    oddsUnder(variant, contestOf(combatantIn(variant, attacker), combatantIn(variant, target), variant)),
  );
  return {
    scenario: name,
    attacker,
    target,
    rows: all.map(({ row }) => row),
    harms: all.flatMap(({ harms }) => harms),
  };
}
