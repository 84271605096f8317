/** What lies under the board: the parts of a report, a sweep, and a fight's log. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { whole } from '../../report/numbers.js';
import type { View } from '../workers/painter.js';
import { Typed } from './control.js';
import { download, downloadResults, stem } from './files.js';
import { Painted, usePainter } from './painting.js';
import { isCurrent, isSettled, look, MOST_SWEPT, pin, sweep, sweepFaults, sweepLook } from './runs.js';
import { reportFailure, trial } from './state.js';

/** Drawing takes a core from the fights, so a run that is under way is drawn only as it grows this many times. */
const REDRAWN_AT = 30;

const stageOf = (fights: number, isFinal: boolean): number =>
  isFinal ? -fights : Math.floor(Math.log(fights) / Math.log(REDRAWN_AT));

export function ReportView({ view }: { view: View }): VNode {
  const seen = isCurrent.value ? look.value : undefined;
  const pinned = view === 'figures' ? pin.value : undefined;
  const [painting, isFresh] = usePainter([trial.value, pinned], seen && stageOf(seen.fights, isSettled.value), (api) =>
    api.view(view, look.peek() as NonNullable<typeof seen>, pinned),
  );
  return <Painted painting={painting} isCurrent={isFresh} />;
}

export function SweepView(): VNode {
  const asked = sweep.value;
  const seen =
    isCurrent.value && sweepLook.value?.trial === trial.value && sweepLook.value.of === asked
      ? sweepLook.value
      : undefined;
  const [painting, isFresh] = usePainter([trial.value, asked], seen && stageOf(seen.fights, seen.isFinal), (api) =>
    api.sweep({ trial: trial.peek(), results: sweepLook.peek()?.results ?? '' }),
  );
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.scrollIntoView({ block: 'center' }), [asked?.path, Boolean(painting)]);
  if (!asked)
    return (
      <p class="note empty">Press the small curve beside any control, and see what every one of its values would do.</p>
    );
  return (
    <>
      <div class="toolbar" ref={bar}>
        <h2>
          <bdi>{asked.label}</bdi>
        </h2>
        {!seen?.isFinal && isCurrent.value && sweepFaults.value.length === 0 && (
          <progress value={(seen?.fights ?? 0) / Math.min(trial.value.fights, MOST_SWEPT)} aria-label="Fights swept" />
        )}
        <span class="values" title="A range such as 1..5 or 1..3:0.5, or a list such as 1,2,4">
          over{' '}
          <Typed
            label="Values to sweep"
            value={asked.values}
            onChange={(values) => {
              sweep.value = { ...asked, values };
            }}
          />
        </span>
        <button
          type="button"
          disabled={!seen?.isFinal}
          onClick={() => seen && downloadResults('sweepCsv', seen).catch(reportFailure)}
        >
          Sweep CSV
        </button>
        <button
          type="button"
          onClick={() => {
            sweep.value = undefined;
          }}
        >
          Close
        </button>
      </div>
      {sweepFaults.value.map(({ message }) => (
        <p key={message} class="refusal" role="alert">
          {message}
        </p>
      ))}
      {sweepFaults.value.length === 0 && <Painted painting={painting} isCurrent={isFresh} />}
    </>
  );
}

const EXAMPLES = ['shortest', 'median', 'longest'] as const;
/** More would hold the page up. */
const MOST_LINES = 1500;

export function LogView(): VNode {
  const choice = useSignal<{ variant?: string; fight: (typeof EXAMPLES)[number] | number }>({ fight: 'median' });
  const all = look.value?.examples ?? [];
  const examples = all.find(({ variant }) => variant === choice.value.variant) ?? all.at(-1);
  const { fight: which } = choice.value;
  const fight = typeof which === 'number' ? which : (examples?.[which] ?? 1);
  const [log = '', isFresh] = usePainter([trial.value, examples?.variant, fight], isCurrent.value || undefined, (api) =>
    api.log(trial.peek(), examples?.variant ?? '', fight),
  );
  const lines = log.split('\n');
  const choose = (part: Partial<typeof choice.value>): void => {
    choice.value = { ...choice.value, ...part };
  };
  return (
    <>
      <div class="toolbar">
        <select
          aria-label="Rule set"
          value={examples?.variant}
          onChange={({ currentTarget }) => choose({ variant: currentTarget.value })}
        >
          {all.map(({ variant }) => (
            <option key={variant} value={variant}>
              {variant}
            </option>
          ))}
        </select>
        <span class="words">
          {EXAMPLES.map((one) => (
            <button type="button" key={one} aria-pressed={which === one} onClick={() => choose({ fight: one })}>
              {one}
            </button>
          ))}
        </span>
        <label>
          or fight{' '}
          <input
            type="number"
            min={1}
            max={1e12}
            required
            value={fight}
            onChange={({ currentTarget }) =>
              currentTarget.reportValidity() && choose({ fight: currentTarget.valueAsNumber })
            }
          />
        </label>
        <button type="button" disabled={!isFresh} onClick={() => download(`${stem()}-fight-${fight}.txt`, `${log}\n`)}>
          Save the log
        </button>
      </div>
      <div class="log" aria-busy={!isFresh}>
        {lines.slice(0, MOST_LINES).map(
          (line, i) =>
            line && (
              <p key={i} class={line.startsWith(' ') ? undefined : 'when'}>
                {line.trim()}
              </p>
            ),
        )}
        {lines.length > MOST_LINES && (
          <p class="when">Save the log for its other {whole(lines.length - MOST_LINES)} lines.</p>
        )}
      </div>
    </>
  );
}
