/** What each variant changes, and which goals are met, in sentences. */
import { isExtra } from '../../game/combatant.js';
import { groupsOf, type Variant } from '../../game/variant.js';
import type { Difference, Row } from '../../stats/rows.js';
import type { Verdict } from '../../study/goals.js';
import { finder } from '../cast.js';
import { type Evidence, stated } from '../evidence.js';
import { code, type Finding, figure, listed, named, say, type Text, variant as under } from '../page/page.js';
import { hasFighting, partyOf, playOf } from '../shown.js';
import { whoIs } from './findings.js';

const MOST_CHANGES = 6;
/** A million fights show up changes that no table would notice. */
const NOTICEABLE = 0.01;
/** What befalls an extra is less of a story. */
const OF_AN_EXTRA = 0.25;

type Wording = (who: Text, rises: boolean, play: string) => Text;
const chance =
  (of: string): Wording =>
  (who, rises) =>
    say`The chance that ${who} ${of} ${rises ? 'rises' : 'falls'}`;

/** The metrics that a finding may be about, in the order in which they are told. */
const WORDINGS: Record<string, Wording> = {
  win: (who, rises) => say`Wins for ${who} ${rises ? 'rise' : 'fall'}`,
  stalemate: (_, rises) => `Stalemates ${rises ? 'rise' : 'fall'}`,
  oneHitDown: chance('is felled by one hit'),
  death: chance('dies'),
  down: chance('goes down'),
  stillBleeding: chance('is left bleeding'),
  bloodiedWin: chance('wins bloodied'),
  savedByAid: chance('is saved by first aid'),
  limitBreak: chance('has a Limit Break'),
  outOfMotes: chance('runs out of motes'),
  perfectRate: (who, rises) => say`The share of attacks that ${who} meets with a perfect ${rises ? 'rises' : 'falls'}`,
  'duration.mean': (_, rises, play) => `The average ${play} ${rises ? 'grows' : 'shrinks'}`,
  'attacks.mean': (_, rises) => `Attack rolls ${rises ? 'rise' : 'fall'}`,
};
const ORDER = Object.keys(WORDINGS);

export function changes(variants: Variant[], rows: Row[], differences: Difference[], evidence: Evidence): Finding[] {
  const rowAt = finder(rows);
  const [baseline, ...others] = variants;
  return others.map((variant): Finding => {
    const play = playOf([variant]);
    const party = partyOf(variant).name;
    const isTold = ({ scene, scope, subject, side }: Row): boolean =>
      play === 'fight' || (scene === undefined && (scope === 'fight' || (side ?? subject) === party));
    const extras = new Set(groupsOf(variant).flatMap(({ combatant }) => (isExtra(combatant) ? combatant.name : [])));
    const real = differences
      .filter((change) => change.variant === variant.name && isTold(change) && evidence.isReal(change))
      .map((change) => {
        const [before, after] = [baseline, variant].map(({ name }) => rowAt(name, change, change.metric) as Row);
        // A rate counts in points. Doubling anything else counts as 25 of them.
        const scale = change.unit === 'fraction' ? 1 : 2 * Math.max(before.value, after.value);
        const weight = change.scope === 'combatant' && extras.has(change.subject) ? OF_AN_EXTRA : 1;
        return { before, after, size: (weight * Math.abs(change.value)) / scale };
      });
    const sided = play === 'run' || hasFighting(variant);
    const largest = ORDER.flatMap((metric) => {
      const own = real.filter(({ after }) => after.metric === metric);
      // With two sides, the first one's gain is the other's loss.
      return (metric === 'win' && variant.sides.length === 2 ? own : own.toSorted((a, b) => b.size - a.size)).slice(
        0,
        1,
      );
    }).filter(({ after }, _, all) => {
      const repeatsWins = after.metric === 'down' && all.some((other) => other.after.metric === 'win');
      return !repeatsWins && (sided || after.scope === 'combatant');
    });
    const ranked = largest.toSorted(
      (a, b) => b.size - a.size + Number(b.after.metric === 'win') - Number(a.after.metric === 'win'),
    );
    const noticeable = ranked.filter(({ size }) => size >= NOTICEABLE);
    const told = noticeable.length > 0 ? noticeable.slice(0, MOST_CHANGES) : ranked.slice(0, 2);

    const sentences = largest
      .filter((change) => told.includes(change))
      .map(({ before, after }): Text => {
        const who = after.scope === 'side' ? named(after.subject) : whoIs(after, variant, 'any one');
        const unit = after.metric === 'duration.mean' ? ` ${after.unit}` : after.unit === 'attacks' ? ` a ${play}` : '';
        return say`${WORDINGS[after.metric](who, after.value > before.value, play)} from ${stated(before)} to ${stated(after)}${unit}.`;
      });
    const nothing = 'No change in who wins, who dies or how long it takes can be told from chance.';
    return {
      topic: say`What ${under(variant.name)} changes`,
      sentences: sentences.length > 0 ? sentences : [nothing],
    };
  });
}

export function goals(verdicts: Verdict[]): Finding {
  const sentences = [...new Set(verdicts.map(({ goal }) => goal))].map((goal) => {
    const clauses = (['met', 'missed', 'too close to call'] as const).flatMap((verdict) => {
      const own = verdicts.filter((one) => one.goal === goal && one.verdict === verdict);
      const isShared = (one: Verdict): boolean =>
        verdicts.some((other) => other.goal === goal && other.variant === one.variant && other.side !== one.side);
      const cases = own.map(
        (one) => say`${under(one.variant)}${isShared(one) ? say` for ${named(one.side ?? '')}` : ''} (${stated(one)})`,
      );
      return own.length > 0 ? [say`${figure(verdict)} under ${listed(cases)}`] : [];
    });
    return say`${code(goal)} is ${listed(clauses, ', and ')}.`;
  });
  return { topic: 'Goals', sentences };
}
