import { stated } from '../../src/report/evidence.js';
import { showRow } from '../../src/report/numbers.js';
import { type Block, figure, say, section, type Text } from '../../src/report/page/page.js';
import type { Row } from '../../src/stats/rows.js';
import { PICK } from './claims-of-builds.js';
import { oneHit, RARE } from './claims-of-fights.js';
import { EVIDENCE, inTurn, type Lab, type Trial } from './lab.js';
import {
  charts,
  largest,
  lines,
  MATCH_UPS,
  mean,
  provided,
  ratio,
  type Study,
  THE_MATCH_UPS,
  text,
  times,
} from './study.js';

const [TRACK, OX_BODY] = ['rules.health.multiplier', 'rules.health.oxBodyMultiplier'];
const TRACKS = [1, 1.5, 2, 2.5, 3, 4, 5];
const OX_BODIES = [1, 2, 3, 5];
const HOUSE = 'rocket-tag';

async function swept(lab: Lab, file: string): Promise<Trial> {
  const setup = { fights: 8000, rules: [HOUSE] };
  if (!file.endsWith('mortals')) return lab.sweep(file, { ...setup, vary: { [TRACK]: TRACKS, [OX_BODY]: OX_BODIES } });
  // They have no Ox-Body, so its multiplier changes nothing.
  const trial = await lab.sweep(file, { ...setup, vary: { [TRACK]: TRACKS } });
  return { ...trial, row: (variant, name, track) => trial.row(variant, name, track) };
}

export const tableTime: Study = {
  folder: 'table-time',
  question: 'What does Rocket Tag cost in table time, and which multiplier is the best trade?',
  async conduct(lab) {
    const cores = await inTurn(MATCH_UPS, (file) => lab.run(file, { fights: 20_000, rules: ['core'] }));
    const sweeps = await inTurn(MATCH_UPS, (file) => swept(lab, file));
    const names = cores.map(({ scenario }) => scenario.name);
    const rolls = (i: number, track: number, ox: number): Row => sweeps[i].row(HOUSE, 'attacks.mean', track, ox);
    const cost = (i: number, track: number, ox: number): Row => ({
      ...ratio(rolls(i, track, ox), cores[i].row('core', 'attacks.mean')),
      unit: 'times core’s attack rolls',
    });
    const costs = (track: number, ox: number): number[] => names.map((_, i) => cost(i, track, ox).value);
    const worst = (track: number, ox: number): Row =>
      largest(
        sweeps.map((one) => oneHit(one, HOUSE, track, ox)),
        ({ value }) => value,
      );

    const vary = { [PICK]: ['ox-body', 'perfect-defence'], [TRACK]: TRACKS, [OX_BODY]: OX_BODIES };
    const picks = await lab.sweep('one-more-charm', { fights: 10_000, rules: [HOUSE], vary });
    const wins = (pick: string, track: number, ox: number): Row => picks.row(HOUSE, 'heroes.win', pick, track, ox);
    const works = (track: number, ox: number): boolean =>
      worst(track, ox).high < RARE && EVIDENCE.exceeds(wins('ox-body', track, ox), wins('perfect-defence', track, ox));
    const working = TRACKS.flatMap((one) =>
      OX_BODIES.filter((other) => works(one, other)).map((other) => [one, other]),
    );
    const [track, ox] = largest(working, ([one, other]) => -mean(costs(one, other)));
    const perPair = (corner: string, cell: (track: number, ox: number) => Text): Block => ({
      kind: 'table',
      head: [corner, ...OX_BODIES.map((one) => `Ox-Body ×${one}`)],
      rows: TRACKS.map((one) => [`track ×${one}`, ...OX_BODIES.map((other) => cell(one, other))]),
    });
    const [written, trimmed] = [costs(3, 5), costs(track, ox)];
    const saving = `${Math.round(100 * (1 - mean(trimmed) / mean(written)))}%`;

    const byMatchUp = { along: ['Track multiplier', TRACKS] as [string, number[]], series: names };
    return {
      variants: [],
      answer: [
        provided(
          track < 3,
          ox < 5,
        )(
          say`As written, with the track ×3 and Ox-Body ×5, a fight takes ${figure(times(mean(written)))} the attack rolls of core, from ${times(Math.min(...written))} to ${times(Math.max(...written))} over six match-ups. The best trade is ${figure(`the track ×${track} and Ox-Body ×${ox}`)}, at ${figure(times(mean(trimmed)))}, or ${saving} fewer rolls. One hit then fells someone in ${stated(worst(track, ox))} of fights at worst, and Ox-Body is still a better buy than a perfect defence.`,
        ),
        say`By best we mean the cheapest pair tried that keeps one-hit kills under 1% in every match-up, and lets Ox-Body win more duels than a perfect defence. A cast with heavier blows, or with less Ox-Body, may need more, and so may a table where attackers spend motes into perfect defences. With the track ×${`${track - 0.5}`}, one-hit kills reach ${stated(worst(track - 0.5, ox))}. Table time is counted in attack rolls, so it leaves out the clot rolls, which Rocket Tag adds for every bleeder.`,
      ],
      charts: {
        rolls: lines({
          ...byMatchUp,
          title: 'What a longer track costs',
          note: 'Rocket Tag, with Ox-Body ×5. The dashed line is core.',
          at: (name, x) => cost(names.indexOf(name), x, 5),
          bound: 1,
        }),
        'one-hit': lines({
          ...byMatchUp,
          title: 'What it buys: fewer felled by one hit',
          note: 'Rocket Tag, with Ox-Body ×5. Extras are left out.',
          at: (name, x) => oneHit(sweeps[names.indexOf(name)], HOUSE, x, 5),
        }),
        'ox-body': lines({
          title: 'Duels won with one more Charm',
          note: `Against her twin, with the track ×${track}.`,
          along: ['Ox-Body multiplier', OX_BODIES],
          series: ['ox-body', 'perfect-defence'],
          at: (pick, x) => wins(pick, track, x),
        }),
      },
      sections: [
        ...section('The track', text(THE_MATCH_UPS), charts('rolls', 'one-hit'), {
          kind: 'table',
          head: ['attack rolls in a fight', 'core', '×3 and ×5', `×${track} and ×${ox}`],
          rows: names.map((name, i) => [
            name,
            ...[cores[i].row('core', 'attacks.mean'), rolls(i, 3, 5), rolls(i, track, ox)].map(showRow),
          ]),
        }),
        ...section('Ox-Body', charts('ox-body')),
        ...section(
          'Every pair of multipliers',
          text(
            'The cost is a multiple of core’s attack rolls, averaged over the match-ups. The pairs that pass both tests are in bold.',
          ),
          perPair('cost', (one, other) => (works(one, other) ? figure : String)(times(mean(costs(one, other))))),
          perPair('felled by one hit, at worst', (one, other) => showRow(worst(one, other))),
        ),
      ],
    };
  },
};
