/** The claims that are tried on the spread of match-ups. */
import { stated } from '../../src/report/evidence.js';
import { showRow } from '../../src/report/numbers.js';
import { figure, named, say } from '../../src/report/page/page.js';
import { rateInterval } from '../../src/stats/intervals.js';
import type { Row } from '../../src/stats/rows.js';
import { EVIDENCE, inTurn, type Lab, type Trial } from './lab.js';
import { bars, charts, largest, MATCH_UPS, provided, tableOf, text } from './study.js';
import { type Claim, COMPARED, verdictOf } from './verdict.js';

export const RARE = 0.01;

/** Of whichever is likelier to be felled so. Extras are meant to fall easily, and don't count. */
export function oneHit({ scenario, row }: Trial, variant: string, ...at: number[]): Row {
  const named = scenario.variants[0].sides
    .flatMap(({ groups }) => groups)
    .filter(({ combatant }) => combatant.type !== 'extra');
  return largest(
    named.map(({ combatant }) => row(variant, `${combatant.name}.oneHitDown`, ...at)),
    ({ value }) => value,
  );
}

const ratesOf = (fights: Trial[], rowOf: (fight: Trial, variant: string) => Row) =>
  fights.flatMap((fight) =>
    COMPARED.map((label) => ({ heading: fight.scenario.name, label, row: rowOf(fight, label) })),
  );

export function ofOneHit(fights: Trial[]): Claim {
  const worst = (variant: string): Row =>
    largest(
      fights.map((fight) => oneHit(fight, variant)),
      ({ value }) => value,
    );
  return {
    claim: 'One-hit kills become rare',
    test: 'one hit fells a hero or her foe in under 1% of fights, in every match-up',
    verdict: (reading) => verdictOf(...fights.map((fight) => oneHit(fight, reading).high < RARE)),
    evidence: [
      text(
        say`In the worst match-up, a fighter takes a hit that would fell her from unhurt in ${stated(worst('core'))} of fights under core, and in ${stated(worst('rocket-tag'))} under Rocket Tag.`,
      ),
      charts('one-hit'),
    ],
    charts: {
      'one-hit': bars(
        'Felled by one hit',
        'The likelier of the two to fall so. Extras are left out.',
        COMPARED,
        ratesOf(fights, oneHit),
      ),
    },
  };
}

export function ofBloodiedWins(fights: Trial[]): Claim {
  const share = ({ row }: Trial, variant: string): Row => {
    const [bloodied, wins] = [row(variant, 'hero.bloodiedWin'), row(variant, 'heroes.win')];
    return { ...bloodied, ...rateInterval(bloodied.value / wins.value, wins.value * wins.fights) };
  };
  const rises = (fight: Trial, reading: string): boolean =>
    EVIDENCE.exceeds(share(fight, reading), share(fight, 'core'));
  const exceptions = fights.filter((fight) => !rises(fight, 'rocket-tag'));
  const [veterans, mob] = exceptions;
  return {
    claim: 'Heroes win bloodied',
    test: 'more of the hero’s wins end at -2 or worse than under core, in each match-up',
    verdict: (reading) => verdictOf(...fights.map((fight) => rises(fight, reading))),
    evidence: [
      text(
        provided(
          exceptions.map(({ scenario }) => scenario.name).join() === 'Veterans,A mob',
          ...COMPARED.map((rules) => share(veterans, rules).high < 0.1),
          EVIDENCE.exceeds(share(mob, 'core'), share(mob, 'rocket-tag')),
        )(
          'It is so in four duels of the five. Between the veterans the winner is seldom hurt so badly under either rule, and against the mob she is hurt less deeply than before.',
        ),
      ),
      charts('bloodied'),
    ],
    charts: {
      bloodied: bars(
        'Wins that end bloodied',
        'The hero stands at -2 or worse.',
        COMPARED,
        ratesOf(fights, share),
        'Share of her wins',
      ),
    },
  };
}

export async function ofPing(lab: Lab, fights: Trial[]): Promise<Claim> {
  const setup = { fights: 30_000, rules: ['slow-clot'], set: ['rules.damage.minimum=1'] };
  const slow = await inTurn(MATCH_UPS, (file) => lab.run(file, setup));
  const length = (fight: Trial, variant: string): Row => fight.row(variant, 'duration.mean');
  const without = (i: number, reading: string): Row =>
    reading === 'slow-clot' ? length(slow[i], reading) : length(fights[i], 'no-ping');
  const saved = (i: number, reading = 'rocket-tag'): number =>
    1 - length(fights[i], reading).value / without(i, reading).value;
  const places = fights.map((_, i) => i);
  const [best, next] = places.toSorted((a, b) => saved(b) - saved(a));
  return {
    claim: 'Essence ping shortens fights',
    test: 'the average fight is 5% shorter than with one die of minimum damage, in each match-up',
    verdict: (reading) => verdictOf(...places.map((i) => saved(i, reading) > 0.05)),
    evidence: [
      text(
        provided(
          fights[best].scenario.name === 'Heavy armour',
          saved(next) < 0.02,
        )(
          say`It matters only where soak swallows the blow. It takes ${figure(`${Math.round(100 * saved(best))}%`)} off the fight in heavy armour, and under 2% off any other, since their hits are already above the minimum. ${named('no-ping')} is Rocket Tag with a minimum of one die.`,
        ),
      ),
      tableOf(
        'mean ticks',
        fights,
        ({ scenario }) => scenario.name,
        ['core', 'no-ping', 'rocket-tag'],
        (fight, variant) => showRow(length(fight, variant)),
      ),
    ],
  };
}
