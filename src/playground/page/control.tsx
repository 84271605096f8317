/** One value of the scenario: a slider, a list to choose from, or a switch. */
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Control } from '../text/controls.js';
import type { Range } from '../text/words.js';
import { change, refusal } from './changing.js';
import { pane, tab } from './layout.js';
import { isChanging, sweep } from './runs.js';
import { opening, panel, trial } from './state.js';

interface Track {
  min: number;
  max: number;
  step: number;
}

/** The schema's limits are far above real use, so a slider covers what is near. Anything further can be typed. */
function trackFor({ least, most, whole }: Range, value: number): Track {
  const step = whole ? 1 : 0.5;
  const reach = Math.max(10, 5 * Math.ceil((1.5 * Math.abs(value)) / 5));
  return {
    min: least < 0 ? Math.max(least, value < -5 ? -reach : -5) : Math.ceil(least / step) * step,
    max: Math.min(most, reach),
    step,
  };
}

const MOST_STEPS = 12;

function sweptOver({ min, max, step }: Track): string {
  const stride = step * Math.ceil((max - min) / step / MOST_STEPS);
  return `${min === step && stride > step ? stride : min}..${max}${stride === 1 ? '' : `:${stride}`}`;
}

/** The control that the pointer or the keyboard last came to. */
const considered = signal<Control>();
opening.subscribe(() => {
  considered.value = undefined;
});

/** It has a place of its own, so that nothing moves under the pointer. Screen readers get it from the control. */
export function Help(): VNode {
  const { label, description } = considered.value ?? {};
  return (
    <p class="help" aria-hidden="true">
      {label ? (
        <>
          <b>{label}.</b> {description}
        </>
      ) : (
        'Drag a slider, and watch the balance move. The small curve beside it charts all of its values.'
      )}
    </p>
  );
}

export function Refusal({ of }: { of: string }): VNode | null {
  const message = refusal.value;
  return message?.key === of ? (
    <p class="refusal" role="alert">
      {message.message}
    </p>
  ) : null;
}

export function ControlRow({ control, owner }: { control: Control; owner: string }): VNode {
  const { path, label, description, range, words, isScale, isSwitch, elsewhere } = control;
  const [id, key] = [useId(), JSON.stringify(path)];
  // Where she has put it, until the text has caught up.
  const moved = useSignal<string>();
  const isSynced = !isChanging.value && panel.value?.of === trial.value;
  const value = isSynced ? control.value : (moved.value ?? control.value);
  useEffect(() => {
    if (isSynced) moved.value = undefined;
  }, [isSynced]);
  const set = (next: string): void => {
    moved.value = next.trim();
    change(key, { kind: 'set', path, value: next.trim() || control.value });
  };

  // The track stays as it is while the value is on it, or it would run away under a drag.
  const held = useRef<Track>(undefined);
  const amount = isScale ? words.indexOf(value) : Number(value);
  if (range && (!held.current || amount > held.current.max || amount < held.current.min))
    held.current = trackFor(range, amount || 0);
  const track = isScale ? { min: 0, max: words.length - 1, step: 1 } : held.current;

  const consider = (): void => {
    considered.value = control;
  };
  const field = { id, 'aria-description': description };

  const startSweep = (): void => {
    const values = range && track ? sweptOver(track) : isSwitch ? 'true,false' : words.join();
    sweep.value = { label: `${owner}: ${label}`, path: path.join('.'), values };
    [tab.value, pane.value] = ['sweep', 'results'];
  };

  return (
    <div class="control" onPointerEnter={consider} onFocusIn={consider}>
      <label for={id}>{label}</label>
      {isSwitch ? (
        <input
          {...field}
          type="checkbox"
          checked={value === 'true'}
          onChange={({ currentTarget }) => set(`${currentTarget.checked}`)}
        />
      ) : track ? (
        <>
          <input
            {...field}
            type="range"
            class={Number.isNaN(amount) ? 'idle' : undefined}
            {...track}
            value={amount || (Number.isNaN(amount) ? track.min : 0)}
            aria-valuetext={value}
            style={{ '--filled': `${(100 * ((amount || 0) - track.min)) / (track.max - track.min)}%` }}
            onInput={({ currentTarget }) => set(isScale ? words[Number(currentTarget.value)] : currentTarget.value)}
          />
          <Typed label={`${label}, typed`} value={Number.isNaN(amount) ? '' : value} isWord={isScale} onChange={set} />
        </>
      ) : (
        <select {...field} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {!words.includes(value) && <option value={value}>{value || 'its own figures'}</option>}
          {words.map((word) => (
            <option key={word} value={word}>
              {word}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="sweep"
        title="Sweep this into a chart"
        aria-label={`Sweep ${label}`}
        onClick={startSweep}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2 2v12h12M4.5 11c3.5 0 3-6.5 9-7" />
        </svg>
      </button>
      {range && words.length > 0 && (
        <div class="words">
          or
          {words.map((word) => (
            <button type="button" key={word} aria-pressed={word === value} onClick={() => set(word)}>
              {word}
            </button>
          ))}
        </div>
      )}
      {elsewhere && <p class="elsewhere">{elsewhere}</p>}
      <Refusal of={key} />
    </div>
  );
}

/** A box that keeps what is being typed in it, until it is entered or left. */
export function Typed(props: { label: string; value: string; isWord?: boolean; onChange(text: string): void }): VNode {
  const typing = useSignal<string>();
  return (
    <input
      type="text"
      class={props.isWord ? 'typed word' : 'typed'}
      aria-label={props.label}
      placeholder="–"
      spellcheck={false}
      value={typing.value ?? props.value}
      onInput={({ currentTarget }) => {
        typing.value = currentTarget.value;
      }}
      onChange={({ currentTarget }) => {
        props.onChange(currentTarget.value);
        typing.value = undefined;
      }}
    />
  );
}
