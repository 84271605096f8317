import { figure, listed, say, section, type Text, variant } from '../../src/report/page/page.js';
import { ofBleeding, ofExtras, ofOxBody, ofPerfects } from './claims-of-builds.js';
import { ofBloodiedWins, ofOneHit, ofPing } from './claims-of-fights.js';
import { inTurn } from './lab.js';
import { MATCH_UPS, SLOW_CLOT, type Study, THE_MATCH_UPS, text } from './study.js';
import { COMPARED, READINGS, type Verdict } from './verdict.js';

export const claims: Study = {
  folder: 'rocket-tag-claims',
  question: 'Does Rocket Tag do what it claims?',
  async conduct(lab) {
    const fights = await inTurn(MATCH_UPS, (file) => lab.run(file, { fights: 30_000 }));
    const all = [
      ofOneHit(fights),
      ofBloodiedWins(fights),
      await ofOxBody(lab),
      await ofPing(lab, fights),
      ...(await ofExtras(lab, fights[fights.length - 1])),
      await ofPerfects(lab),
      ...(await ofBleeding(lab)),
    ];
    const [ours, other] = READINGS;
    const lower = (claim: string): string =>
      claim.startsWith('Ox') || claim.startsWith('Ess') ? claim : claim[0].toLowerCase() + claim.slice(1);
    const named = (some: typeof all): Text =>
      listed(
        some.map(({ claim }) => lower(claim)),
        '; ',
        '; ',
      );
    const those = (verdict: Verdict, words: string): Text => {
      const some = all.filter((claim) => claim.verdict(ours) === verdict);
      return some.length > 0 ? say`${figure(words)} ${named(some)}. ` : '';
    };
    const hinging = all.filter(({ verdict }) => verdict(ours) !== verdict(other));
    return {
      variants: COMPARED,
      answer: [
        say`${those('holds', 'Borne out:')}${those('partly', 'Only in part:')}${those('fails', 'Not borne out:')}${
          hinging.length > 0
            ? say`Our reading of the clot roll matters only to the claim that ${listed(
                hinging.map(({ claim }) => lower(claim)),
                ', and that ',
                ', that ',
              )}.`
            : 'No verdict turns on our reading of the clot roll.'
        }`,
      ],
      charts: Object.assign({}, ...all.map(({ charts }) => charts)),
      sections: [
        ...section(
          'The verdicts',
          {
            kind: 'table',
            wordy: true,
            head: ['claim', 'our test', ...READINGS.map(variant)],
            rows: all.map(({ claim, test, verdict }) => [
              claim,
              test,
              ...READINGS.map((reading) => figure(verdict(reading))),
            ]),
          },
          text(
            say`${SLOW_CLOT} A claim holds in part when it passes in some cases and not in others. ${THE_MATCH_UPS}`,
          ),
        ),
        ...all.flatMap(({ claim, evidence }) => section(claim, ...evidence)),
      ],
    };
  },
};
