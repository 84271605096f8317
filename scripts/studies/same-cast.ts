import { combatants } from '../../src/report/appendix/combatants.js';
import { attacks } from '../../src/report/charts/attacks.js';
import { lethality } from '../../src/report/charts/lethality.js';
import { outcomes } from '../../src/report/charts/outcomes.js';
import { standing } from '../../src/report/charts/standing.js';
import { stated } from '../../src/report/evidence.js';
import { showRow } from '../../src/report/numbers.js';
import { say, section, type Text } from '../../src/report/page/page.js';
import { EVIDENCE } from './lab.js';
import { charts, provided, type Study, tableOf, text } from './study.js';

const RULES = ['core', 'rocket-tag', 'pdq-exalted', 'pdq-rocket-tag'];
const [CORE, TRIPLED, RANKS, BRIDGE] = RULES;

const FIGURES = [
  ['won by the circle', 'circle.win'],
  ['attack rolls', 'attacks.mean'],
  ['the Dawn goes down', 'dawn.down'],
  ['the Dawn is felled by one hit', 'dawn.oneHitDown'],
  ['the Dawn wins bloodied', 'dawn.bloodiedWin'],
  ['the Dawn’s attacks hit', 'dawn.hitRate'],
  ['a trooper’s attacks hit', 'trooper.hitRate'],
  ['the officer’s attacks hit', 'officer.hitRate'],
];

export const sameCast: Study = {
  folder: 'same-cast',
  question: 'How does one cast fare under Exalted dice, PDQ ranks, and PDQ on the Rocket Tag track?',
  async conduct(lab) {
    const { scenario, results, row } = await lab.run('same-cast', { fights: 100_000 });
    const of = (name: string, rules: string): Text => stated(row(rules, name));
    const more = (name: string, one: string, other: string): boolean =>
      EVIDENCE.exceeds(row(one, name), row(other, name));
    const drawn = Object.entries({ outcomes, lethality, standing, attacks });
    return {
      variants: RULES,
      answer: [
        provided(
          more('attacks.mean', CORE, RANKS),
          more('dawn.oneHitDown', RANKS, CORE),
          row(BRIDGE, 'dawn.oneHitDown').high < 0.01,
          more('attacks.mean', TRIPLED, BRIDGE),
          more('attacks.mean', BRIDGE, CORE),
        )(
          say`PDQ on ranks is the quickest, and the most sudden. Two Solars against an officer and six troopers take ${of('attacks.mean', RANKS)} attack rolls, against ${of('attacks.mean', CORE)} with Exalted dice, and one hit fells the Dawn in ${of('dawn.oneHitDown', RANKS)} of fights, against ${of('dawn.oneHitDown', CORE)}. Putting PDQ on the Rocket Tag track ends that, for ${of('attacks.mean', BRIDGE)} rolls, where Rocket Tag itself takes ${of('attacks.mean', TRIPLED)}.`,
        ),
        provided(
          row(CORE, 'circle.win').low > 0.5,
          row(RANKS, 'circle.win').high < 0.5,
          row(BRIDGE, 'circle.win').high < 0.5,
        )(
          say`The favourite changes too. The circle wins ${of('circle.win', CORE)} under core and ${of('circle.win', TRIPLED)} under Rocket Tag, but ${of('circle.win', RANKS)} on ranks and ${of('circle.win', BRIDGE)} with PDQ on the track. That rests on how we wrote each combatant for the two games, since no text converts one to the other. Take it as a warning that an encounter needs balancing again, and not as a measure of either game.`,
        ),
      ],
      charts: Object.fromEntries(drawn.map(([name, chart]) => [name, chart(scenario, results)])),
      sections: [
        ...section(
          'The fight',
          text(
            'An Ability of 3 is written as Good, 4 as Expert and 5 as Master. Nobody has Charms, so that only the dice and the harm differ.',
          ),
          tableOf(
            '',
            FIGURES,
            ([label]) => label,
            RULES,
            ([, name], rules) => showRow(row(rules, name)),
          ),
          charts(...drawn.map(([name]) => name)),
        ),
        ...combatants(scenario),
      ],
    };
  },
};
