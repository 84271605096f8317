import { RANKS } from '../../src/game/combatant.js';
import { stated } from '../../src/report/evidence.js';
import { showRow } from '../../src/report/numbers.js';
import { showChance } from '../../src/report/odds/chances.js';
import { taskChart } from '../../src/report/odds/task.js';
import { figure, say, section, type Text, variant } from '../../src/report/page/page.js';
import { tidyCsv } from '../../src/report/studies/shared.js';
import type { Row } from '../../src/stats/rows.js';
import { TASK_RULES, taskOdds } from '../../src/study/odds/task.js';
import { PICK } from './claims-of-builds.js';
import { charts, largest, lines, provided, type Study, tableOf, text } from './study.js';

const [OURS, PAY_FIRST] = ['pdq-exalted', 'pay-first'];
const KINDS = ['solar', 'dragon-blooded', 'sidereal'];
const POOLS = [6, 12, 18, 24, 30, 45, 60];
const SMALLER_POOLS = [12, 14, 16, 18, 20, 22, 24, 26, 28, 30];
const AGAINST_A_SOLAR = ['combatants.foe.extends=solar'];
/** How far her rank is above the difficulty. */
const GAPS = [-3, -2, -1, 0, 1, 2, 3];

export const pdq: Study = {
  folder: 'pdq',
  question: 'What does PDQ’s move to 3d6 do to each rank, and are its Excellencies fairly priced?',
  async conduct(lab) {
    const odds = taskOdds();
    lab.commands.push(['odds', 'task']);
    const chance = (rules: string, gap: number): number =>
      odds.rows.find((row) => row.variant === rules && RANKS.indexOf(row.rank) - RANKS.indexOf(row.difficulty) === gap)
        ?.chance as number;
    const [classic, high] = TASK_RULES;
    const move = (gap: number): Text =>
      say`from ${figure(showChance(chance(classic, gap)))} to ${figure(showChance(chance(high, gap)))}`;

    const alone = await lab.sweep('excellencies', {
      fights: 20_000,
      rules: [OURS],
      vary: { [PICK]: KINDS, 'combatants.master.motes': POOLS },
    });
    const duels = await lab.sweep('excellencies', {
      fights: 20_000,
      set: AGAINST_A_SOLAR,
      vary: { [PICK]: KINDS, 'combatants.hero.motes': SMALLER_POOLS },
    });
    const wins = (kind: string, motes = 30, rules = OURS): Row => duels.row(rules, 'heroes.win', kind, motes);
    const even = (kind: string): number => largest(SMALLER_POOLS, (motes) => -Math.abs(wins(kind, motes).value - 0.5));
    const isEven = (kind: string): boolean => Math.abs(wins(kind, even(kind)).value - 0.5) < 0.04;

    return {
      variants: [OURS, PAY_FIRST],
      answer: [
        provided(
          chance(high, 0) < chance(classic, 0),
          wins('dragon-blooded').low > 0.6,
          wins('sidereal').low > 0.55,
          wins('sidereal', 30, PAY_FIRST).high < 0.5,
        )(
          say`3d6 with +4 on the TN makes every rank a little worse at its own level: an even task falls ${move(0)}. Mote for mote, the Solar Excellency is the weakest. With 30 motes each, a Dragon-Blooded beats her Solar twin in ${stated(wins('dragon-blooded'))} of duels, and a Sidereal in ${stated(wins('sidereal'))}. The Sidereal’s edge rests on our reading that she sees the dice before she pays. If she pays first, she wins ${stated(wins('sidereal', 30, PAY_FIRST))}.`,
        ),
        provided(
          isEven('dragon-blooded'),
          wins('sidereal', 20).high < 0.5,
        )(
          say`The pools make up for the prices. The conversion gives a starting Solar 30 motes and a starting Sidereal 20, and with those the Sidereal wins ${stated(wins('sidereal', 20))}. It gives the Dragon-Blooded no pool at all. At about ${figure(even('dragon-blooded'))} motes one of them is a Solar’s equal, so she should have fewer if she is meant to be the weaker.`,
        ),
      ],
      tables: { tasks: tidyCsv(odds.rows, []) },
      charts: {
        tasks: taskChart(odds),
        pools: lines({
          title: 'Duels won against a twin with no Excellency',
          note: 'Two Masters of the sword, at Essence 2.',
          along: ['Motes', POOLS],
          series: KINDS,
          at: (kind, motes) => alone.row(OURS, 'heroes.win', kind, motes),
          bound: 0.5,
        }),
        duels: lines({
          title: 'Duels won against a Solar twin with 30 motes',
          note: 'The dashed line is an even fight.',
          along: ['Her own motes', SMALLER_POOLS],
          series: KINDS,
          at: wins,
          bound: 0.5,
        }),
      },
      sections: [
        ...section(
          'From 2d6 to 3d6',
          text(
            provided(
              chance(high, -3) > chance(classic, -3),
              chance(high, 1) < chance(classic, 1),
            )(
              say`The third die adds 3.5 on average and the TN rises by 4, and the wider spread makes a rank count for less. All ranks move alike, since only the gap to the difficulty matters. One rank above it, the roll falls ${move(1)}, and three below, it rises ${move(-3)}. These chances are exact.`,
            ),
          ),
          tableOf(
            'her rank',
            GAPS,
            (gap) => (gap === 0 ? 'equals the difficulty' : `is ${Math.abs(gap)} ${gap > 0 ? 'above' : 'below'}`),
            TASK_RULES,
            (gap, rules) => showChance(chance(rules, gap)),
          ),
          charts('tasks'),
        ),
        ...section(
          'The Excellencies',
          text(
            say`A Solar pays 3 motes for an upshift and a Dragon-Blooded 2. A Sidereal pays 6 to reroll a die and add an upshift, and under ${variant(PAY_FIRST)} she does so before the roll. All spend by our rules of thumb, with nobody to cooperate with.`,
          ),
          charts('pools', 'duels'),
          tableOf('wins against a Solar, with 30 motes each', KINDS, String, [OURS, PAY_FIRST], (kind, rules) =>
            showRow(wins(kind, 30, rules)),
          ),
        ),
      ],
    };
  },
};
