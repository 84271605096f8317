import type { Scenario } from '../../scenario/scenario.js';
import type { LeagueResults } from '../../study/league.js';
import { type Cycle, placesGained, type Standing } from '../../study/standings.js';
import { counted, percent, showRow } from '../numbers.js';
import { leagueCharts, scoreRow, winsOf } from './league-charts.js';
import { atMost, ESTIMATE_COLUMNS, fightsOf, paragraphs, type StudyReport, section, tidyCsv } from './shared.js';

/** A wider matrix doesn't fit a terminal. */
const MOST_IN_MATRIX = 10;
const MOST_CYCLES = 5;

export function showRank({ bestRank, worstRank }: Standing): string {
  return bestRank === worstRank ? `${bestRank}` : `${bestRank}-${worstRank}`;
}

/** As in "rock beats scissors (61.0%), who beats paper (58.2%), who beats rock (70.1%)". */
export function showCycle({ members, wins }: Cycle): string {
  const links = wins.map((share, i) => `beats ${members[(i + 1) % members.length]} (${percent(share)})`);
  return `${members[0]} ${links.join(', who ')}`;
}

function ranking(variant: string, standings: Standing[], baseline: Standing[]): string {
  const moveOf = (standing: Standing): string => {
    const gained = placesGained(baseline.find(({ subject }) => subject === standing.subject) ?? standing, standing);
    return gained === 0 ? '' : `${gained > 0 ? 'up' : 'down'} ${Math.abs(gained)}`;
  };
  const moves = standings.map(moveOf);
  const lines = standings.map((standing, i) => [
    showRank(standing),
    standing.subject,
    standing.rating.toFixed(0),
    showRow(scoreRow(standing)),
    `${standing.beats}`,
    `${standing.losesTo}`,
    moves[i],
  ]);
  const moved = moves.some(Boolean) ? `from ${baseline[0].variant}` : '';
  return section(variant, [['rank', '', 'rating', 'score', 'beats', 'loses to', moved], ...lines]);
}

function matrix(results: LeagueResults, variant: string, standings: Standing[]): string {
  const winOf = winsOf(results);
  const letter = (i: number): string => String.fromCharCode(65 + i);
  const lines = standings.map(({ subject }, i) => [
    `${letter(i)} ${subject}`,
    ...standings.map((other) => {
      const row = winOf(variant, subject, other.subject);
      if (!row) return '–';
      return row.value === 0 ? `<${percent(row.high)}` : row.value === 1 ? `>${percent(row.low)}` : percent(row.value);
    }),
  ]);
  return section('  How often each wins against', [['', ...standings.map((_, i) => letter(i))], ...lines]);
}

function findings({ cycles }: LeagueResults, variant: string, standings: Standing[]): string {
  const dominant = standings.find((standing) => standing.dominant);
  const own = cycles.filter((cycle) => cycle.variant === variant);
  const lines = [
    [dominant ? `Dominant: ${dominant.subject} beats every other.` : 'Nobody is sure to beat every other.'],
    ...atMost(
      MOST_CYCLES,
      own.map((cycle) => [`Cycle: ${showCycle(cycle)}.`]),
    ),
    ...(own.length === 0 && standings.length > 2 ? [['No cycle is sure.']] : []),
  ];
  return lines.map(([line]) => `  ${line}`).join('\n');
}

function summary(scenario: Scenario, results: LeagueResults): string {
  const { entrants, seed } = results;
  const tables = [...Map.groupBy(results.standings, ({ variant }) => variant)];
  return paragraphs(
    [
      scenario.name,
      `${counted(entrants.length, 'combatant')}, one on one. ${fightsOf(results)} for each pair under each rule set, seed ${seed}.`,
      'A score is the share of fights won, with half for a draw or a stalemate. ± bounds its 95% interval.',
      'The ranks, moves, dominance and cycles are 95% sure, all together.',
    ].join('\n'),
    ...tables.flatMap(([variant, standings]) => [
      ranking(variant, standings, tables[0][1]),
      entrants.length <= MOST_IN_MATRIX && matrix(results, variant, standings),
      findings(results, variant, standings),
    ]),
  );
}

export const leagueReport: StudyReport<LeagueResults> = {
  name: 'league',
  summary,
  tables: {
    bouts: ({ rows, differences }) =>
      tidyCsv([...rows, ...differences], ['variant', 'against', 'scope', 'subject', 'opponent', ...ESTIMATE_COLUMNS]),
    standings: ({ standings }) => tidyCsv(standings, ['variant', 'rank', 'subject', 'rating']),
  },
  charts: leagueCharts,
  chartNames: ['matrix', 'scores', 'ranking'],
};
