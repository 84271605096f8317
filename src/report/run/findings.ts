/** Who wins, what kills and how long it takes, in sentences. */
import { isExtra } from '../../game/combatant.js';
import { usesTrack } from '../../game/rules.js';
import { headCount, type Side, type Variant } from '../../game/variant.js';
import type { Row } from '../../stats/rows.js';
import { finder, THE_FIGHT } from '../cast.js';
import { type Evidence, stated } from '../evidence.js';
import { type Finding, type Inline, listed, named, present, say, type Text, variant as under } from '../page/page.js';
import { hasFighting, partyOf, playOf } from '../shown.js';
import { journey } from './journey.js';

/** A rate below this isn't worth a clause. */
const NOTABLE = 0.01;
const MOST_SIDES_NAMED = 3;

const byValue = (a: Row, b: Row): number => b.value - a.value;

/** "dawn", or for a group "each soldier". Her side is added if she stands on two. */
export function whoIs({ subject, side }: Row, { sides }: Variant, ofAGroup = 'each'): Inline[] {
  const groupsOn = ({ groups }: Side) => groups.filter(({ combatant }) => combatant.name === subject);
  const own = sides.filter(({ name }) => name === side).flatMap(groupsOn);
  const where = sides.flatMap(groupsOn).length > 1 ? say` of ${named(side ?? '')}` : '';
  return say`${headCount(own) > 1 ? `${ofAGroup} ` : ''}${named(subject)}${where}`;
}

export class Findings {
  private readonly rowAt: ReturnType<typeof finder<Row>>;
  private readonly play: string;

  constructor(
    private readonly variants: Variant[],
    rows: Row[],
    private readonly evidence: Evidence,
  ) {
    this.rowAt = finder(rows);
    this.play = playOf(variants);
  }

  all(): Finding[] {
    const contests = this.variants.filter(hasFighting);
    const about = (topic: string, variants: Variant[], tell: (variant: Variant) => Text): Finding => ({
      topic,
      sentences: variants.map((variant) => say`Under ${under(variant.name)}, ${tell(variant)}`),
    });
    return [
      this.play === 'run'
        ? about('Who comes through', this.variants, (variant) => journey(variant, this.rowAt))
        : about('Who wins', contests, (variant) => this.winner(variant)),
      about('How long it takes', contests, (variant) => this.length(variant)),
      about('What kills', this.variants, (variant) => this.harm(variant)),
    ];
  }

  private ofTheFight({ name }: Variant, metric: string): Row {
    return this.rowAt(name, THE_FIGHT, metric) as Row;
  }

  private winner(variant: Variant): Text {
    const wins = variant.sides
      .flatMap(({ name }) => this.rowAt(variant.name, { scope: 'side', subject: name }, 'win') ?? [])
      .toSorted(byValue);
    const [first, second] = wins;
    const shares = (rows: Row[]): Text => listed(rows.map((row) => say`${stated(row)} for ${named(row.subject)}`));
    const others = wins.slice(1, MOST_SIDES_NAMED);
    const verdict = this.evidence.beats(first.value, second.value, first.fights)
      ? say`the edge goes to ${named(first.subject)}, with ${stated(first)} of fights against ${shares(others)}.`
      : say`${first.value > 0 ? say`no side is clearly ahead: ${shares([first, ...others])}` : 'no side was seen to win'}.`;
    const [draw, stalemate] = ['draw', 'stalemate'].map((metric) => this.ofTheFight(variant, metric));
    return [
      ...verdict,
      ...(draw.low >= NOTABLE ? say` Nobody is left standing in ${stated(draw)}.` : []),
      ...(stalemate.low >= NOTABLE ? say` Time runs out in ${stated(stalemate)}.` : []),
    ];
  }

  private length(variant: Variant): Text {
    const [median, p90, rolls] = ['duration.p50', 'duration.p90', 'attacks.mean'].map((metric) =>
      this.ofTheFight(variant, metric),
    );
    const unit = median.value === 1 ? median.unit.slice(0, -1) : median.unit;
    // A stalemate counts as lasting to the limit, but it isn't over then.
    const unfinished = this.ofTheFight(variant, 'stalemate').value;
    const tail =
      unfinished > 0.1 ? 'but over one in ten reach the time limit' : say`and nine in ten within ${stated(p90)}`;
    if (this.play === 'run')
      return say`the fights of a run add up to ${stated(median)} ${unit} at the median, and to ${stated(rolls)} attack rolls on average.`;
    const span =
      unfinished > 0.5
        ? say`most fights are still going after ${stated(median)} ${unit}`
        : say`half of all fights are over within ${stated(median)} ${unit}, ${tail}`;
    return say`${span}. The average one takes ${stated(rolls)} attack rolls.`;
  }

  /** The figures of whoever fares worst on each side. An extra counts only if it never befalls anyone else there. */
  private worstOff(variant: Variant, metric: string): Row[] {
    const sides = this.play === 'run' ? [partyOf(variant)] : variant.sides;
    const worst = sides.flatMap(({ name: side, groups }) => {
      const heroes = groups.filter(({ combatant }) => !isExtra(combatant));
      const worstOf = (some: typeof groups): Row[] =>
        some
          .flatMap(
            ({ combatant }) =>
              this.rowAt(variant.name, { scope: 'combatant', subject: combatant.name, side }, metric) ?? [],
          )
          .filter(({ value }) => value > 0)
          .toSorted(byValue);
      return [...worstOf(heroes), ...worstOf(groups)].slice(0, 1);
    });
    return worst.toSorted(byValue).slice(0, 2);
  }

  private cause(death: Row): string {
    const bledOut = this.rowAt(death.variant, death, 'bledOut') as Row;
    const half = { value: death.value / 2, low: death.low / 2, high: death.high / 2 };
    if (this.evidence.exceeds(bledOut, half)) return 'by bleeding out';
    return this.evidence.exceeds(half, bledOut) ? 'outright' : '';
  }

  private harm(variant: Variant): Text {
    const mortal = usesTrack(variant.rules);
    const deaths = this.worstOff(variant, 'death');
    const falls = this.worstOff(variant, 'down');
    const of = (i: number): string => (i === 0 ? ` of ${this.play}s` : '');
    const causes = deaths.map((row) => this.cause(row));
    const isAlike = causes.length > 1 && causes[0] === causes[1];
    const cause = (i: number): string =>
      !causes[i] || (isAlike && i === 0) ? '' : isAlike ? `, both mostly ${causes[i]}` : ` (mostly ${causes[i]})`;
    const tolls =
      deaths.length > 0
        ? deaths.map((row, i) => say`${whoIs(row, variant)} dies in ${stated(row)}${of(i)}${cause(i)}`)
        : falls.map((row, i) => say`${whoIs(row, variant)} goes down in ${stated(row)}${of(i)}`);
    const [[oneHit], [bleeding]] = ['oneHitDown', 'stillBleeding'].map((metric) => this.worstOff(variant, metric));
    const among = this.play === 'run' ? say` of ${named(partyOf(variant).name)}` : '';
    const spared = mortal ? say`nobody${among} was seen to die` : 'nobody dies';
    return present<Text>([
      say`${deaths.length > 0 ? '' : say`${spared}${falls.length > 0 ? ', but ' : ''}`}${listed(tolls, ', and ')}.`,
      oneHit?.low >= NOTABLE && say` A single hit fells ${whoIs(oneHit, variant)} in ${stated(oneHit)}.`,
      bleeding?.low >= NOTABLE &&
        say` When deaths are counted, ${whoIs(bleeding, variant)} is still bleeding in ${stated(bleeding)}.`,
    ]).flat();
  }
}
