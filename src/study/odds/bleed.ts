/** The chance that someone dies of a lethal wound, lying still with nobody to help her. */
import { DRAWS, Luck } from '../../dice/luck.js';
import type { Roll } from '../../dice/roll.js';
import { type Combatant, WOUND_LEVELS } from '../../game/combatant.js';
import { refuse } from '../../game/problem.js';
import { type Rules, usesTrack } from '../../game/rules.js';
import type { Variant } from '../../game/variant.js';
import { Bleeding, NEVER } from '../../health/bleeding.js';
import { Body } from '../../health/body.js';
import { harmOf } from '../../health/damage.js';
import { Track } from '../../health/track.js';
import { MOST } from '../../scenario/limits.js';
import type { Scenario } from '../../scenario/scenario.js';
import { combatantIn } from './cast.js';
import { checkRows, fromTo, wholeNumbers } from './numbers.js';

export interface BleedOptions {
  /** Whose track, type and Stamina. By default, the first combatant's. */
  who?: string;
  /** Stamina + Resistance, before any wound penalty. By default 2 to 10, and her own. */
  pools?: number[];
  /** The lethal levels of the wound. By default, the least that reach each wound level. */
  lethal?: number[];
}

export interface BleedRow {
  variant: string;
  lethal: number;
  /** The wound level that they bring her to, or `dying`. */
  state: string;
  pool: number;
  /** The ticks of the aftermath, and her chance to be dead after them. */
  aftermath: number;
  withinAftermath: number;
  inTheEnd: number;
  /** How long she lasts if she never clots. Null if that is for ever. */
  ticksToDeath: number | null;
}

export interface BleedOdds {
  scenario: string;
  who: string;
  rows: BleedRow[];
  /** The variants that have no rows, since nobody bleeds on ranks. */
  onRanks: string[];
}

/** The most ticks that a body's clock can follow: about four years. */
const LONGEST = NEVER / 2;

/** The share of the draws on which a clot roll fails. */
function failureOf(clot: Roll | null): number {
  let [low, high] = [0, DRAWS];
  while (clot !== null && low < high) {
    const middle = (low + high) >> 1;
    if (clot.outcome(middle) === 1) low = middle + 1;
    else high = middle;
  }
  return 1 - low / DRAWS;
}

/** A stretch in which her marks don't change. */
interface Spell {
  /** Her filled boxes. */
  stage: number;
  clotRolls: number;
  /** The tick on which the dying clock kills her, even if she clots now. */
  doom: number;
}

/** What becomes of the engine's own body if every clot roll fails. Chance decides only where she gets off this course. */
function courseOf(body: Body, lethal: number, rules: Rules): { spells: Spell[]; death: number } {
  const everyTick = rules.bleeding.clot.every === 'tick';
  const spells: Spell[] = [];
  let [tick, losses] = [0, 0];
  body.watcher = (event) => {
    if (event.kind === 'bleed' && event.cause === 'timer') losses++;
  };
  body.restore({ lethal: 0, bashing: 0 });
  body.rest(tick);
  body.takeHit(lethal, harmOf('lethal'), tick);
  while (!body.dead && body.nextChange < NEVER) {
    const next = body.nextChange;
    if (next > LONGEST) refuse('She would bleed for years, which is longer than Unbowed can follow.');
    // A tick's roll comes after its loss, and the first is on the tick after the wound.
    const clotRolls = everyTick ? next - Math.max(1, tick) : losses;
    spells.push({ stage: Math.min(body.filled, body.track.boxes), clotRolls, doom: body.clockRunsOutAt });
    [tick, losses] = [next, 0];
    body.catchUp(tick);
  }
  return { spells, death: body.dead ? tick : NEVER };
}

/** @param failures By stage. */
function deadBy(tick: number, { spells, death }: ReturnType<typeof courseOf>, failures: number[]): number {
  if (death > tick) return 0;
  // Once the clock is sure to kill her in time, clotting no longer saves her.
  const saving = spells.filter(({ doom }) => doom > tick);
  return saving.reduce((chance, { stage, clotRolls }) => chance * failures[stage] ** clotRolls, 1);
}

function rowsUnder(
  { name, rules, limits }: Variant,
  combatant: Combatant,
  pools: number[],
  wounds?: number[],
): BleedRow[] {
  const track = new Track(combatant, rules);
  const firsts = [...WOUND_LEVELS.map((_, level) => track.firstBoxAt(level)), track.boxes + 1];
  const survivable = [...new Set(wounds ?? firsts)].filter((lethal) => wounds || lethal < track.deadAt);

  const hopeless = {
    ...rules,
    bleeding: { ...rules.bleeding, clot: { ...rules.bleeding.clot, difficulty: Infinity } },
  };
  const body = new Body(track, new Bleeding(combatant, track, hopeless, 1), new Luck(0, 0));
  const { traits } = combatant;
  const failures = pools.map((pool) => {
    // Stamina has other work in these rules, so Resistance alone makes up the pool.
    const { stages } = new Bleeding(
      { ...combatant, traits: { ...traits, resistance: pool - traits.stamina } },
      track,
      rules,
      1,
    );
    return stages.map(({ clot }) => failureOf(clot));
  });

  return survivable.flatMap((lethal) => {
    const course = courseOf(body, lethal, rules);
    return pools.map((pool, i) => ({
      variant: name,
      lethal,
      state: lethal >= track.deadAt ? 'dead' : lethal > track.boxes ? 'dying' : WOUND_LEVELS[track.levelAt(lethal)],
      pool,
      aftermath: limits.aftermath,
      withinAftermath: deadBy(limits.aftermath, course, failures[i]),
      inTheEnd: deadBy(NEVER - 1, course, failures[i]),
      ticksToDeath: course.death < NEVER ? course.death : null,
    }));
  });
}

export function bleedOdds({ name, variants }: Scenario, options: BleedOptions = {}): BleedOdds {
  const onTrack = variants.filter(({ rules }) => usesTrack(rules));
  const onRanks = variants.filter(({ rules }) => !usesTrack(rules)).map((variant) => variant.name);
  const first = onTrack[0] ?? refuse('Nobody bleeds where harm costs ranks. Choose a rule set with a health track.');
  const { name: who, traits } = combatantIn(first, options.who ?? first.sides[0].groups[0].combatant.name);
  const usual = [...fromTo(2, 10), traits.stamina + traits.resistance];
  const pools = wholeNumbers('A clot pool', options.pools ?? usual, 0, 2 * MOST.figure);
  const wounds = options.lethal && wholeNumbers('A number of lethal levels', options.lethal, 1, MOST.boxes);
  checkRows(onTrack.length * pools.length * (wounds ?? WOUND_LEVELS).length);
  const rows = onTrack.flatMap((variant) => rowsUnder(variant, combatantIn(variant, who), pools, wounds));
  return { scenario: name, who, rows, onRanks };
}
