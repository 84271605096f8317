/** The claims that have scenarios of their own. */
import { stated } from '../../src/report/evidence.js';
import { showRow } from '../../src/report/numbers.js';
import { figure, say } from '../../src/report/page/page.js';
import type { Row } from '../../src/stats/rows.js';
import { RARE } from './claims-of-fights.js';
import { EVIDENCE, type Lab, type Trial } from './lab.js';
import { bars, charts, lines, points, provided, ratio, tableOf, text } from './study.js';
import { type Claim, COMPARED, READINGS, verdictOf } from './verdict.js';

export const PICK = 'combatants.hero.extends';
export const OTHER_CHARMS = ['perfect-defence', 'hungry-tiger', 'counterattack', 'fire-and-stones', 'dipping-swallow'];

export async function ofOxBody(lab: Lab): Promise<Claim> {
  const picks = ['ox-body', ...OTHER_CHARMS, 'nothing'];
  const { row } = await lab.sweep('one-more-charm', { fights: 20_000, vary: { [PICK]: picks } });
  const wins = (variant: string, pick: string): Row => row(variant, 'heroes.win', pick);
  const beats = (variant: string): boolean[] =>
    OTHER_CHARMS.map((pick) => EVIDENCE.exceeds(wins(variant, 'ox-body'), wins(variant, pick)));
  const rates = COMPARED.flatMap((heading) => picks.map((label) => ({ heading, label, row: wins(heading, label) })));
  return {
    claim: 'Ox-Body becomes worth a Charm',
    test: 'as one more Charm, it wins more duels than each of five others',
    verdict: (reading) => verdictOf(...beats(reading)),
    evidence: [
      text(
        provided(
          beats('rocket-tag').every(Boolean),
          beats('core').every(Boolean),
        )(
          say`It may overshoot. Against her twin, a Solar with one purchase wins ${stated(wins('rocket-tag', 'ox-body'))} of duels, and with a perfect defence in its place only ${stated(wins('rocket-tag', 'perfect-defence'))}. Nor was it worthless under core: at ${stated(wins('core', 'ox-body'))}, it was the best of the six there too.`,
        ),
      ),
      charts('ox-body'),
    ],
    charts: {
      'ox-body': bars(
        'Duels won with one more Charm',
        'Two like Solars with daiklaves and an Excellency.',
        COMPARED,
        rates,
      ),
    },
  };
}

export async function ofExtras(lab: Lab, ten: Trial): Promise<Claim[]> {
  const counts = [4, 8, 12, 16, 20, 24, 28, 32];
  const { row } = await lab.sweep('match-ups/mob', {
    fights: 3000,
    rules: COMPARED,
    vary: { 'sides.foes.foe': counts },
  });
  const falls = (variant: string, count: number): Row => row(variant, 'hero.down', count);
  const enough = (variant: string): string =>
    `${counts.find((count) => falls(variant, count).value > 0.5) ?? `over ${counts.at(-1)}`}`;
  const hits = (variant: string): Row => ratio(ten.row(variant, 'foe.hitsTaken.mean'), ten.row(variant, 'foe.down'));
  const dealt = (variant: string): Row => ten.row(variant, 'hero.damageTaken.mean');
  const [before, after] = ['core', 'rocket-tag'].map((variant) => ten.row(variant, 'hero.down'));
  return [
    {
      claim: 'Extras become a threat',
      test: 'a mob of some size fells a Solar more often than under core',
      verdict: (reading) =>
        verdictOf(counts.some((count) => EVIDENCE.exceeds(falls(reading, count), falls('core', count)))),
      evidence: [
        text(
          provided(
            EVIDENCE.exceeds(before, after),
            Math.abs(ratio(dealt('rocket-tag'), dealt('core')).value - 1) < 0.15,
          )(
            say`They become less of one. Ten extras last longer, yet deal about the same harm, ${stated(dealt('rocket-tag'))} levels to core’s ${stated(dealt('core'))}, and the hero now has over three times the track to take it on. They fell a starting Solar in ${stated(before)} of fights under core, and in ${stated(after)} under Rocket Tag. Counting in fours, it takes ${figure(enough('core'))} to beat her more often than not under core, and ${figure(enough('rocket-tag'))} under Rocket Tag.`,
          ),
        ),
        charts('extras'),
      ],
      charts: {
        extras: lines({
          title: 'The chance that a mob fells a starting Solar',
          note: 'Five can reach her at once.',
          along: ['Extras', counts],
          series: COMPARED,
          at: falls,
        }),
      },
    },
    {
      claim: 'Extras stay killable',
      test: 'a Solar needs at most three hits for each, on average',
      verdict: (reading) => verdictOf(hits(reading).high <= 3),
      evidence: [
        text(
          say`With a daiklave she lands ${stated(hits('core'))} hits for each extra that falls under core, and ${stated(hits('rocket-tag'))} under Rocket Tag.`,
        ),
      ],
    },
  ];
}

export async function ofPerfects(lab: Lab): Promise<Claim> {
  const foes = { always: 'a foe who goes all out', sensible: 'a foe who holds back' };
  const vary = { [PICK]: ['always', 'never'], 'combatants.foe.tactics.charms': Object.keys(foes) };
  const { row } = await lab.sweep('perfects', { fights: 30_000, vary });
  const worth = (variant: string, foe: string): number =>
    row(variant, 'heroes.win', 'always', foe).value - row(variant, 'heroes.win', 'never', foe).value;
  const oneHit = (variant: string): Row => row(variant, 'hero.oneHitDown', 'never', 'sensible');
  const figures = [
    ...Object.entries(foes).flatMap(([foe, words]) => [
      [`wins against ${words}, with a perfect while her motes last`, 'heroes.win', 'always', foe],
      [`wins against ${words}, with none`, 'heroes.win', 'never', foe],
    ]),
    ['felled by one hit, with none', 'hero.oneHitDown', 'never', 'sensible'],
  ];
  const inPoints = (variant: string, foe: string) => figure(points(worth(variant, foe)));
  return {
    claim: 'Perfect defences aren’t needed on every hit',
    test: 'with none, against a grand daiklave, one hit fells her in under 1% of fights, and she gives up fewer wins than under core, however her foe plays',
    verdict: (reading) =>
      verdictOf(
        oneHit(reading).high < RARE,
        ...Object.keys(foes).map((foe) => worth(reading, foe) < worth('core', foe) - 0.02),
      ),
    evidence: [
      text(
        provided(
          oneHit('rocket-tag').high < RARE,
          ...COMPARED.map((variant) => worth(variant, 'always') > 0.1 && worth(variant, 'sensible') < 0.1),
        )(
          say`She can take a blow and live. What a perfect defence is worth depends more on her foe than on the rules. Against one who puts motes into every attack, it adds ${inPoints('rocket-tag', 'always')} to her win rate, and ${inPoints('core', 'always')} under core. One who puts none into an attack that will meet a perfect anyway, as sensible play does, cuts that to ${inPoints('rocket-tag', 'sensible')} and ${inPoints('core', 'sensible')}.`,
        ),
      ),
      tableOf(
        'a starting Solar',
        figures,
        ([label]) => label,
        COMPARED,
        ([, name, ...point], variant) => showRow(row(variant, name, ...point)),
      ),
    ],
  };
}

export async function ofBleeding(lab: Lab): Promise<Claim[]> {
  const { row } = await lab.run('bleeding', { fights: 100_000 });
  const people = ['mortal', 'Exalt', 'hardy Exalt'];
  const dies = (reading: string, who: string, wound: string): Row => row(reading, `${who} at ${wound}.death`);
  const table = (wound: string) =>
    tableOf(
      'dead within ten minutes',
      people,
      (who) => `${who}, clot pool ${[3, 6, 10][people.indexOf(who)]}`,
      READINGS,
      (who, reading) => showRow(dies(reading, who, wound)),
    );
  const [ours, other] = READINGS;
  return [
    {
      claim: 'Bleeding at -1 almost always clots',
      test: 'under 5% die of it untended, whether mortal or Exalt',
      verdict: (reading) => verdictOf(...people.map((who) => dies(reading, who, '-1').high < 0.05)),
      evidence: [
        text(
          provided(
            dies(ours, 'mortal', '-1').high < 0.001,
            dies(other, 'mortal', '-1').low > 0.05,
            dies(other, 'Exalt', '-1').high < 0.01,
          )(
            'With a roll on every tick, even a mortal has sixty tries before she loses a level. With one roll for each level lost she is in real danger and an Exalt isn’t, which fits the author’s own exception for mortals.',
          ),
        ),
        table('-1'),
      ],
    },
    {
      claim: 'Bleeding at incap almost always kills without help',
      test: 'over 90% die of it untended, whether mortal or Exalt',
      verdict: (reading) => verdictOf(...people.map((who) => dies(reading, who, 'incap').low > 0.9)),
      evidence: [
        text(
          provided(
            ...READINGS.flatMap((reading) => [
              dies(reading, 'mortal', 'incap').low > 0.99,
              dies(reading, 'Exalt', 'incap').high < 0.5,
            ]),
          )(
            'It kills a mortal whose wound penalty leaves her no dice. An Exalt who falls at the first incap box usually clots in time. She loses a level on every tick, so the two readings give her the same rolls.',
          ),
        ),
        table('incap'),
      ],
    },
  ];
}
