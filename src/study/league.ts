/** Every combatant against every other, one on one. */
import type { Combatant } from '../game/combatant.js';
import { Problems, refuse, wholeOf } from '../game/problem.js';
import { groupsOf, type Variant } from '../game/variant.js';
import type { Job } from '../run/schedule.js';
import { resolveCombatant } from '../scenario/combatant.js';
import { lookUp } from '../scenario/lineage.js';
import type { Scenario } from '../scenario/scenario.js';
import { type Difference, type Row, rowsOf } from '../stats/rows.js';
import type { Tally } from '../stats/tally.js';
import { type EffortOptions, effortOf, mostLooks, otherSeed, precisionOf, sample } from './effort.js';
import { checkSize } from './limits.js';
import { DEFAULT_FIGHTS } from './options.js';
import { type Heading, headingOf, type Plan } from './plan.js';
import { type Bout, type Cycle, type Standing, standingsOf } from './standings.js';
import { Sureness } from './sureness.js';

export interface LeagueOptions extends EffortOptions {
  /** By default, everyone whom the scenario defines or puts on a side. Stock combatants may be named too. */
  among?: string[];
}

export type Versus<T> = T & { opponent: string };

export interface LeagueResults extends Heading {
  entrants: string[];
  /** For each variant, the best first. */
  standings: Standing[];
  /** For each variant, the most marked first. */
  cycles: Cycle[];
  /** For each entrant against each other one. */
  rows: Versus<Row>[];
  differences: Versus<Difference>[];
}

const REPORTED = ['win', 'draw', 'stalemate', 'down', 'death', 'duration.p50', 'attacks.mean'];

function entrantsOf({ roster, variants, draft }: Scenario, among: string[] = []): string[] {
  if (among.length === 0)
    return [...new Set([...roster, ...variants.flatMap(groupsOf).map(({ combatant }) => combatant.name)])];
  const { combatants } = draft(variants[0].name);
  const place = wholeOf('--among', among.join());
  const names = new Problems().map(among, (name) => lookUp(combatants, name, 'combatant', place));
  const repeat = names.find((name, i) => names.indexOf(name) < i);
  return repeat ? refuse(`"${repeat}" is listed twice.`, place) : names;
}

function fightersOf(scenario: Scenario, { name }: Variant, entrants: string[]): Combatant[] {
  // They all fight now, so an edit of `combatants.*` must reach them all.
  const everyone = { league: Object.fromEntries(entrants.map((entrant) => [entrant, 1])) };
  const draft = scenario.draft(name, [{ path: ['variants', '*', 'sides'], value: everyone }]);
  return new Problems().map(entrants, (entrant) => JSON.parse(JSON.stringify(resolveCombatant(entrant, draft))));
}

function duel(variant: Variant, pair: Combatant[]): Variant {
  const sides = pair.map((combatant) => ({ name: combatant.name, groups: [{ combatant, count: 1 }], ambush: false }));
  return { ...variant, sides, scenes: [] };
}

/** A bout's rows, as each of the two sees them. */
function eachWay<R extends Row>(rows: R[], pair: string[]): Versus<R>[] {
  return pair.flatMap((subject, i) =>
    rows
      .filter((row) => row.scope === 'fight' || row.subject === subject)
      .map(({ side: _, ...row }) => ({ ...(row as R), scope: 'combatant', subject, opponent: pair[1 - i] })),
  );
}

function tableOf(entrants: string[], wins: Versus<Row>[]): Bout[][] {
  const index = new Map(wins.map((row) => [JSON.stringify([row.subject, row.opponent]), row]));
  const rowOf = (...pair: string[]): Row | undefined => index.get(JSON.stringify(pair));
  return entrants.map((one) =>
    entrants.map((other) => {
      const { fights = 0, value = 0 } = rowOf(one, other) ?? {};
      return { fights, wins: value, losses: rowOf(other, one)?.value ?? 0 };
    }),
  );
}

export function planLeague(scenario: Scenario, options: LeagueOptions = {}): Plan<LeagueResults> {
  const { variants } = scenario;
  const effort = effortOf(options, DEFAULT_FIGHTS.league);
  const entrants = entrantsOf(scenario, options.among);
  if (entrants.length < 2) refuse('A league needs two combatants or more. --among can name stock ones too.');
  checkSize(entrants.length, 'entrants', 'entrants', 'Choose some with --among.');
  const pairs = entrants.flatMap((_, other) => entrants.slice(0, other).map((_, one) => [one, other]));
  const rows = 2 * pairs.length * REPORTED.length * (2 * variants.length - 1);
  checkSize(rows, 'rows', 'rows', 'Take fewer entrants, or fewer variants.');

  const fighters = new Problems().map(variants, (variant) => fightersOf(scenario, variant, entrants));
  const lineups = pairs.map((pair) =>
    variants.map((variant, i) =>
      duel(
        variant,
        pair.map((one) => fighters[i][one]),
      ),
    ),
  );

  function* meet(lineup: Variant[], bout: number): Job<Pick<LeagueResults, 'rows' | 'differences'>> {
    const pair = pairs[bout].map((one) => entrants[one]);
    const found = (tally: Tally) => {
      const { rows, differences } = rowsOf(lineup, tally, ({ metric }) => REPORTED.includes(metric.name));
      return { rows: eachWay(rows, pair), differences: eachWay(differences, pair) };
    };
    // Each bout has luck of its own, so that no one run of luck tilts all of an entrant's results.
    const own = { ...effort, seed: otherSeed(effort.seed, bout) };
    return found(yield* sample(lineup, own, (tally) => Object.values(found(tally)).flat()));
  }

  return {
    effort,
    lineups,
    async play(schedule) {
      const bouts = await schedule(lineups.map(meet));
      const [rows, differences] = [bouts.flatMap((bout) => bout.rows), bouts.flatMap((bout) => bout.differences)];
      // Either of a pair may be said to beat the other, and each score has two bounds.
      const sureness = new Sureness(2 * (pairs.length + entrants.length) * variants.length * mostLooks(effort));
      const tables = variants.map(({ name }) => {
        const wins = rows.filter(({ variant, metric }) => variant === name && metric === 'win');
        return standingsOf(name, entrants, tableOf(entrants, wins), sureness);
      });
      return {
        ...headingOf(effort, rows),
        ...precisionOf(effort, [...rows, ...differences]),
        entrants,
        standings: tables.flatMap(({ standings }) => standings),
        cycles: tables.flatMap(({ cycles }) => cycles),
        rows,
        differences,
      };
    },
  };
}
