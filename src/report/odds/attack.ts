import type { TopLevelSpec } from 'vega-lite';
import type { AttackOdds, AttackRow, HarmRow } from '../../study/odds/attack.js';
import { AXIS_ROOM, frame, TIP, WIDTH } from '../charts/theme.js';
import { counted, signed } from '../numbers.js';
import { table } from '../table.js';
import { showChance } from './chances.js';

export const LEFT_OUT = [
  'Charms, stunts and tactics are left out.',
  'The attack is no part of a flurry, and only wounds lower the defence.',
];
const OUTCOMES = { standing: '#9fb3c2', down: '#dd4f36', dead: '#4a0d16' };
/** The tail past this is too thin to show. */
const UNSEEN = 0.0005;
const MOST_LINES = 25;

const titleOf = ({ attacker, target }: AttackOdds): string => `One attack by ${attacker} on ${target}`;

function chanceOfAtLeast(harms: HarmRow[], variant: string, least: number): number {
  const sum = (rows: HarmRow[]): number => rows.reduce((total, { chance }) => total + chance, 0);
  const own = harms.filter((row) => row.variant === variant);
  return own[0].harm >= least ? 1 : Math.min(1 - Number.EPSILON, sum(own.filter(({ harm }) => harm >= least)));
}

/** The greatest harm worth showing. */
function reachOf({ rows, harms }: AttackOdds): number {
  let reach = 1;
  while (rows.some(({ variant }) => chanceOfAtLeast(harms, variant, reach + 1) >= UNSEEN)) reach++;
  return reach;
}

export function showAttack(odds: AttackOdds): string {
  const line = (label: string, show: (row: AttackRow) => string): string[] => [label, ...odds.rows.map(show)];
  const reach = reachOf(odds);
  const step = Math.ceil(reach / MOST_LINES);
  const harms = Array.from({ length: Math.floor(reach / step) }, (_, i) => (i + 1) * step);
  return table([
    [titleOf(odds)],
    [odds.scenario],
    [],
    line('', ({ variant }) => variant),
    line('attack', ({ system, attack }) => (system === 'pdq' ? signed(attack) : counted(attack, 'die', 'dice'))),
    line('defence', ({ system, defense }) => (system === 'pdq' ? signed(defense) : `DV ${defense}`)),
    line('hits', ({ hit }) => showChance(hit)),
    line('wounds', ({ wound }) => showChance(wound)),
    line('fells', ({ fell }) => showChance(fell)),
    line('kills', ({ kill }) => (kill === null ? '-' : showChance(kill))),
    line('mean harm', ({ meanHarm, unit }) => `${meanHarm.toFixed(2)} ${unit}`),
    [],
    ['harm of at least'],
    ...harms.map((harm) => line(`  ${harm}`, ({ variant }) => showChance(chanceOfAtLeast(odds.harms, variant, harm)))),
    [],
    [LEFT_OUT.join(' ')],
  ]);
}

export function attackChart(odds: AttackOdds): TopLevelSpec {
  const reach = reachOf(odds);
  // Misses would dwarf the rest, so each heading has them instead.
  const bars = odds.harms.filter(({ harm }) => harm > 0 && harm <= reach);
  const panels = odds.rows.map(({ variant, unit, wound, fell }) => ({
    title: {
      text: `${variant}: no harm ${showChance(1 - wound)}, fells ${showChance(fell)}`,
      fontSize: 13,
      offset: 8,
      limit: WIDTH - AXIS_ROOM,
      frame: 'group' as const,
    },
    data: {
      values: bars
        .filter((bar) => bar.variant === variant)
        .map((bar) => ({
          ...bar,
          tip: `${variant}: ${showChance(bar.chance)} for ${bar.harm} ${unit}, which leave her ${bar.outcome}`,
        })),
    },
    width: WIDTH - AXIS_ROOM,
    height: 110,
    mark: { type: 'bar' as const, width: Math.min(40, (0.75 * WIDTH) / reach) },
    encoding: {
      x: {
        field: 'harm',
        type: 'quantitative' as const,
        title: `Harm in ${unit}`,
        scale: { domain: [0.5, reach + 0.5], nice: false, padding: 0 },
        axis: { tickMinStep: 1, format: 'd', grid: false },
      },
      y: {
        field: 'chance',
        type: 'quantitative' as const,
        title: null,
        ...(bars.length === 0 && { scale: { domain: [0, 1] } }),
        axis: { format: '~%', tickCount: 3 },
      },
      color: {
        field: 'outcome',
        type: 'nominal' as const,
        title: null,
        scale: { domain: Object.keys(OUTCOMES), range: Object.values(OUTCOMES) },
      },
      ...TIP,
    },
  }));
  return {
    ...frame(titleOf(odds), odds.scenario, 'The chance of each harm, and how it leaves the target.', ...LEFT_OUT),
    vconcat: panels,
    resolve: { scale: { y: 'shared' } },
  };
}
