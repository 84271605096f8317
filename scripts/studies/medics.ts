import { stated } from '../../src/report/evidence.js';
import { counted, showRow } from '../../src/report/numbers.js';
import { figure, say, section, variant } from '../../src/report/page/page.js';
import type { Row } from '../../src/stats/rows.js';
import { EVIDENCE, inTurn, type Trial } from './lab.js';
import { charts, lines, points, provided, SLOW_CLOT, type Study, tableOf, text } from './study.js';

const RULES = ['rocket-tag', 'nine-dying', 'slow-clot', 'slow-clot-nine-dying'];
const MEDICS = [0, 1, 2, 3, 4, 5];
const [AT_MINUS_2, AT_MINUS_4, AT_INCAP] = [10, 16, 19];
const COMPANY = 10;
const COMPANIES = [
  { doctors: 0, when: '' },
  ...['after', 'during'].flatMap((when) => [1, 2, 5].map((doctors) => ({ doctors, when }))),
];
type Company = (typeof COMPANIES)[number];

const labelOf = ({ doctors, when }: Company): string =>
  doctors > 0 ? `${counted(doctors, 'medic')}, ${when} the fight` : 'no medic';

/** The company's dead in one battle. The ends of the intervals are added, which holds however fates are linked. */
function deadOf({ row, doctors }: Trial & Company, rules: string): Row {
  const soldier = row(rules, 'soldier.death');
  const doctor = doctors > 0 ? row(rules, 'doctor.death') : soldier;
  const total = (end: 'value' | 'low' | 'high'): number => (COMPANY - doctors) * soldier[end] + doctors * doctor[end];
  return { ...soldier, unit: 'deaths', value: total('value'), low: total('low'), high: total('high') };
}

export const medics: Study = {
  folder: 'medics',
  question: 'What is a medic worth, and a second, and a fifth?',
  async conduct(lab) {
    const vary = {
      'combatants.patient.wounds.lethal': [AT_MINUS_2, AT_MINUS_4, AT_INCAP],
      'sides.camp.doctor': MEDICS,
    };
    const { row } = await lab.sweep('bedside', { fights: 50_000, vary });
    const dies = (wound: number, count: number, rules = RULES[0]): Row => row(rules, 'patient.death', wound, count);
    const saves = (wound: number, nth: number, rules?: string): number =>
      dies(wound, nth - 1, rules).value - dies(wound, nth, rules).value;
    const battles = await inTurn(COMPANIES, ({ doctors, when }) =>
      lab.run('field-hospital', {
        fights: 10_000,
        set: [
          `sides.company.doctor=${doctors}`,
          `sides.company.soldier=${COMPANY - doctors}`,
          `combatants.doctor.tactics.aid=${when}`,
        ].slice(0, doctors > 0 ? 3 : 2),
      }),
    );
    const companies = COMPANIES.map((company, i) => ({ ...company, ...battles[i] }));
    const [none, , , waiting, , , leaving] = companies.map((company) => deadOf(company, RULES[0]));
    const chart = (wound: number, title: string, series: string[]) =>
      lines({
        title,
        note: 'A mortal soldier, with the medics beside her as the wound lands.',
        along: ['Medics', MEDICS],
        series,
        at: (rules, count) => dies(wound, count, rules),
      });

    return {
      variants: RULES,
      answer: [
        provided(
          saves(AT_INCAP, 1) < 0.1,
          saves(AT_INCAP, 2) > saves(AT_INCAP, 1),
          EVIDENCE.exceeds(dies(AT_INCAP, 5), dies(AT_INCAP, 1, 'nine-dying')),
        )(
          say`Under Rocket Tag one mortal medic does little for the fallen, and a team does more. A soldier who drops at incap dies ${stated(dies(AT_INCAP, 0))} of the time alone, ${stated(dies(AT_INCAP, 1))} with one medic, ${stated(dies(AT_INCAP, 2))} with two and ${stated(dies(AT_INCAP, 5))} with five. Tripling the dying levels and keeping one medic beats having five: ${stated(dies(AT_INCAP, 1, 'nine-dying'))}.`,
        ),
        provided(
          saves(AT_MINUS_4, 1) > 3 * saves(AT_MINUS_4, 2),
          dies(AT_MINUS_2, 0).high < 0.001,
        )(
          say`The first medic saves ${points(saves(AT_INCAP, 1))} at incap, the second ${points(saves(AT_INCAP, 2))} and the fifth ${points(saves(AT_INCAP, 5))}. Treatment takes 7 ticks and the patient has 5, so all depends on someone holding the wound first. For a soldier still on her feet at -4 it is the first medic who matters, and cuts deaths from ${stated(dies(AT_MINUS_4, 0))} to ${stated(dies(AT_MINUS_4, 1))}. At -2 she needs none.`,
        ),
        provided(
          saves(AT_MINUS_4, 1, 'slow-clot') > 2 * saves(AT_MINUS_4, 1),
          Math.abs(saves(AT_INCAP, 1, 'slow-clot') - saves(AT_INCAP, 1)) < 0.03,
        )(
          say`The reading of the clot roll hardly matters at incap. At -4 it does: under ${variant('slow-clot')} the first medic saves ${figure(points(saves(AT_MINUS_4, 1, 'slow-clot')))}, and not ${points(saves(AT_MINUS_4, 1))}.`,
        ),
      ],
      charts: {
        incap: chart(AT_INCAP, 'The chance to die of a wound at incap', RULES.slice(0, 2)),
        'minus-four': chart(AT_MINUS_4, 'The chance to die of a wound at -4', RULES),
      },
      sections: [
        ...section(
          'At the bedside',
          text(
            say`The medics are mortals with Medicine 4. ${variant('nine-dying')} triples the dying levels too. ${SLOW_CLOT}`,
          ),
          charts('incap', 'minus-four'),
          tableOf('medics, at incap', MEDICS, String, RULES, (count, rules) => showRow(dies(AT_INCAP, count, rules))),
        ),
        ...section(
          'In a battle',
          text(
            provided(
              EVIDENCE.exceeds(leaving, none),
              none.value - waiting.value < 0.1 * none.value,
            )(
              say`Ten soldiers meet twenty extras, and some of the ten have Medicine 4. With no medic the company buries ${stated(none)} a battle. Five who wait until it is over come too late for most: ${stated(waiting)}. Five who leave the fighting for anyone down and bleeding make it worse, at ${stated(leaving)}, since the rest must fight on without them.`,
            ),
          ),
          tableOf('dead, of ten', companies, labelOf, RULES, (company, rules) => showRow(deadOf(company, rules))),
          tableOf('battles won', companies, labelOf, RULES, (company, rules) =>
            showRow(company.row(rules, 'company.win')),
          ),
        ),
      ],
    };
  },
};
