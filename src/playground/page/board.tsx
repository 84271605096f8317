/** The balance at a glance. It is plain HTML, so it keeps up with a slider. */
import type { VNode } from 'preact';
import { colourOf } from '../../report/charts/theme.js';
import { NO_EFFECT, percent, showDifference, showRow } from '../../report/numbers.js';
import { subjectKey } from '../../stats/measures.js';
import type { Row } from '../../stats/rows.js';
import { changeFrom } from '../pin.js';
import type { Contest, Figure, Headline } from '../workers/headline.js';
import { isCurrent, look, pin } from './runs.js';

/** Apart from the variants' colours. */
const SIDE_COLOURS = ['#b8402e', '#3d3654', '#2f7a72', '#a0722a', '#6d7f2f', '#8a4f7d', '#47698f', '#6b5646'];
const WORTH_NAMING = 0.005;

const keyOf = (row: Row): string => `${row.variant} ${row.metric} ${subjectKey(row)}`;

/** Whether a variant is just as it was pinned, so that any change in its figures would be luck. */
function isAsPinned(name: string): boolean {
  const [was, is] = [pin, look].map(({ value }) => value?.headlines.find(({ variant }) => variant === name)?.content);
  return was === is;
}

function pinned(row: Row): Row | undefined {
  if (isAsPinned(row.variant)) return undefined;
  const figures = pin.value?.headlines.flatMap(({ contests, facts }) => [
    ...contests.flatMap(({ wins }) => wins),
    ...facts,
  ]);
  return figures?.find((figure) => keyOf(figure.row) === keyOf(row))?.row;
}

/** From the pin if there is one, and otherwise from the baseline. */
function Moved({ row, change }: Figure): VNode {
  const moved = pin.value ? changeFrom(pinned(row), row) : change;
  const text = moved && showDifference(moved);
  return <small class={text === NO_EFFECT ? 'moved none' : pin.value ? 'moved pinned' : 'moved'}>{text}</small>;
}

function Value({ row }: { row: Row }): VNode {
  const [figure, reach] = showRow(row).split(' ');
  return (
    <span class="value">
      <b>{figure}</b> <small>{reach}</small>
    </span>
  );
}

function Tug({ scene, wins, ties }: Contest, names: string[]): VNode {
  const colour = ({ row }: Figure): string =>
    row.metric === 'win' ? SIDE_COLOURS[names.indexOf(row.subject) % SIDE_COLOURS.length] : '#cfc7b9';
  // Draws lie between the sides.
  const shares = [...wins.slice(0, -1), ...ties, ...wins.slice(-1)];
  const was = pinned(wins[0].row);
  return (
    <div class="tug" key={scene}>
      {scene !== undefined && (
        <h3>
          <bdi>{scene}</bdi>
        </h3>
      )}
      <div class="sides">
        {wins.map((figure) => (
          <div key={figure.label} class="win" style={{ color: colour(figure) }}>
            <small class="by">won by</small> <bdi>{figure.label}</bdi> <Value row={figure.row} /> <Moved {...figure} />
          </div>
        ))}
      </div>
      <div class="bar" aria-hidden="true">
        {shares.map((figure) => (
          <i
            key={figure.row.metric + figure.label}
            title={`${figure.label}: ${showRow(figure.row)}`}
            style={{ width: `${100 * figure.row.value}%`, background: colour(figure) }}
          />
        ))}
        {was && <span class="was" title={`Pinned: ${showRow(was)}`} style={{ left: `${100 * was.value}%` }} />}
      </div>
      <p class="ties">
        {ties
          .filter(({ row }) => row.value >= WORTH_NAMING)
          .map(({ label, row }) => `${label} ${percent(row.value)}`)
          .join(' · ')}
      </p>
    </div>
  );
}

function Line({ variant, isAltered, contests, facts }: Headline, place: number): VNode {
  const names = [...new Set(contests.flatMap(({ wins }) => wins.map(({ label }) => label)))];
  return (
    <article
      key={variant}
      aria-label={variant}
      class={contests.length === 1 && contests[0].scene === undefined ? 'single' : undefined}
    >
      <h2>
        <bdi class="variant" style={{ '--colour': colourOf(place) }}>
          {variant}
        </bdi>
        {isAltered && <small>altered</small>}
        {isAsPinned(variant) && <small class="pinned">as pinned</small>}
      </h2>
      <div class="tugs">{contests.map((contest) => Tug(contest, names))}</div>
      <dl>
        {facts.map((figure) => (
          <div key={keyOf(figure.row)}>
            <dt>
              <bdi>{figure.label}</bdi>
            </dt>
            <dd>
              <Value row={figure.row} /> <Moved {...figure} />
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}

export function Board(): VNode {
  return (
    <section class="board" aria-label="Who wins" aria-busy={!isCurrent.value}>
      {look.value?.headlines.map(Line)}
    </section>
  );
}
