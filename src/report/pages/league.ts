import type { Scenario } from '../../scenario/scenario.js';
import { type LeagueResults, planLeague } from '../../study/league.js';
import { type Cycle, placesGained, type Standing } from '../../study/standings.js';
import { stated } from '../evidence.js';
import { counted, percent, showRow } from '../numbers.js';
import { type Block, type Finding, figure, listed, named, present, say, type Text, variant } from '../page/page.js';
import { showRank } from '../studies/league.js';
import { scoreRow } from '../studies/league-charts.js';
import { fightsOf } from '../studies/shared.js';
import { type Story, toldOf } from './study.js';

const MOST_NAMED = 4;
const MOST_CYCLES = 3;

const scored = (standing: Standing): Text => say`${named(standing.subject)} (${stated(scoreRow(standing))})`;

function end(which: string, contenders: Standing[]): Text {
  if (contenders.length === 1) return say`The ${which} score is that of ${scored(contenders[0])}.`;
  const others = contenders.length > MOST_NAMED ? [`${contenders.length - MOST_NAMED} more`] : [];
  return say`The ${which} score is too close to call between ${listed([...contenders.slice(0, MOST_NAMED).map(scored), ...others])}.`;
}

function circle({ members, wins }: Cycle): Text {
  const links = wins.map(
    (share, i) => say`beats ${named(members[(i + 1) % members.length])} (${figure(percent(share))})`,
  );
  return say`A cycle: ${named(members[0])} ${listed(links, ', who ', ', who ')}.`;
}

function findingOf(table: Standing[], all: Cycle[]): Finding {
  const cycles = all.filter((cycle) => cycle.variant === table[0].variant);
  const dominant = table.find((standing) => standing.dominant);
  return {
    topic: say`Under ${variant(table[0].variant)}`,
    sentences: present([
      end(
        'best',
        table.filter(({ bestRank }) => bestRank === 1),
      ),
      dominant
        ? say`The dominant build is ${named(dominant.subject)}, which beats every other.`
        : 'Nobody is sure to beat every other.',
      ...cycles.slice(0, MOST_CYCLES).map(circle),
      cycles.length > MOST_CYCLES && `There are ${counted(cycles.length, 'cycle')} in all.`,
      table.length > 2 && end('worst', table.filter(({ worstRank }) => worstRank === table.length).toReversed()),
    ]),
  };
}

function moves([baseline, ...others]: Standing[][]): Finding {
  const sentences = others.map((table) => {
    const moved = table
      .map((after) => ({ after, before: baseline.find(({ subject }) => subject === after.subject) ?? after }))
      .map((move) => ({ ...move, gained: placesGained(move.before, move.after) }))
      .filter(({ gained }) => gained !== 0)
      .toSorted((a, b) => Math.abs(b.gained) - Math.abs(a.gained));
    const told = moved
      .slice(0, MOST_NAMED)
      .map(
        ({ before, after, gained }) =>
          say`${named(after.subject)} ${gained > 0 ? 'rises' : 'falls'} from place ${figure(showRank(before))} to ${figure(showRank(after))}`,
      );
    const rest = moved.length > MOST_NAMED ? ` ${counted(moved.length, 'combatant')} move in all.` : '';
    return say`From ${variant(baseline[0].variant)} to ${variant(table[0].variant)}, ${told.length > 0 ? listed(told) : 'nobody is sure to change place'}.${rest}`;
  });
  return { topic: 'How the ranking moves', sentences };
}

function tableOf(table: Standing[]): Block[] {
  return [
    { kind: 'text', text: say`Under ${variant(table[0].variant)}:` },
    {
      kind: 'table',
      head: ['', 'place', 'score', 'rating', 'beats', 'loses to'],
      rows: table.map((one) => [
        named(one.subject),
        showRank(one),
        showRow(scoreRow(one)),
        one.rating.toFixed(0),
        `${one.beats}`,
        `${one.losesTo}`,
      ]),
    },
  ];
}

/** The entrants needn't be those whom the scenario puts on its sides, and they meet two at a time. */
function playedIn(scenario: Scenario, entrants: string[]): Story['played'] {
  const { lineups } = planLeague(scenario, { among: entrants });
  const variants = scenario.variants.map((_, i) => {
    const sides = new Map(lineups.flatMap((lineup) => lineup[i].sides).map((side) => [side.name, side]));
    return { ...lineups[0][i], sides: [...sides.values()] };
  });
  return { variants, fights: lineups.flat() };
}

export function leagueStory(scenario: Scenario, results: LeagueResults): Story {
  const tables = toldOf(scenario).map((name) => results.standings.filter((standing) => standing.variant === name));
  return {
    lead: `A league of ${counted(results.entrants.length, 'combatant')}, one on one: ${fightsOf(results).toLowerCase()} for each pair`,
    findings: [...tables.map((table) => findingOf(table, results.cycles)), moves(tables)],
    caveat:
      'A score is the share of fights won, with half for a draw or a stalemate. The places, moves, dominance and cycles are 95% sure, all together.',
    played: playedIn(scenario, results.entrants),
    figures: tables.flatMap(tableOf),
  };
}
