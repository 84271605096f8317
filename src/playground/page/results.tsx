import type { VNode } from 'preact';
import { counted } from '../../report/numbers.js';
import { Board } from './board.js';
import { goTo, rewrite } from './editor.js';
import { downloadResults } from './files.js';
import { pane, showsText, TABS, tab } from './layout.js';
import { isCurrent, isSettled, look, pin, progress, stopped } from './runs.js';
import { currentFaults, draft, panel, reportFailure, trial } from './state.js';
import { Tabs } from './tabs.js';
import { LogView, ReportView, SweepView } from './views.js';

const FIGHTS = [10_000, 100_000, 1_000_000, 10_000_000];

export function Faults(): VNode | null {
  const show = (offset: number): void => {
    [showsText.value, pane.value] = [true, 'text'];
    // Once the editor is on the screen.
    requestAnimationFrame(() => goTo(offset));
  };
  if (currentFaults.value.length === 0) return null;
  return (
    <ul class="faults" role="alert">
      {currentFaults.value.map(({ message, at }) => (
        <li key={`${at?.from} ${message}`}>
          {at && (
            <button type="button" onClick={() => show(at.from)}>
              Line {at.line}
            </button>
          )}{' '}
          {message}
        </li>
      ))}
    </ul>
  );
}

function Status(): VNode {
  const [seen, isBroken, isStopped] = [look.value, currentFaults.value.length > 0, stopped.value === trial.value];
  const isRunning = !isSettled.value && !isBroken && !isStopped;
  const played = isCurrent.value && seen && `${counted(seen.fights, seen.play)} each${isRunning ? ' so far' : ''}`;
  const toggle = (): void => {
    stopped.value = isStopped ? undefined : trial.value;
  };
  return (
    <div class="status">
      <p class={played || isRunning ? undefined : 'broken'}>
        {played || (isRunning ? 'Fighting…' : seen ? 'Out of date' : 'No figures')}
      </p>
      {isRunning && <progress value={progress.value} aria-label="Fights played" />}
      {(isRunning || isStopped) && (
        <button type="button" class="quiet" onClick={toggle}>
          {isStopped ? 'Run again' : 'Stop'}
        </button>
      )}
    </div>
  );
}

function Effort(): VNode {
  const { seed, fights } = draft.value;
  const choices = [...new Set([...FIGHTS, fights])].sort((a, b) => a - b);
  return (
    <>
      <select
        aria-label="Fights"
        value={fights}
        onChange={({ currentTarget }) => {
          draft.value = { ...draft.value, fights: Number(currentTarget.value) };
        }}
      >
        {choices.map((count) => (
          <option key={count} value={count}>
            {counted(count, look.value?.play ?? 'fight')}
          </option>
        ))}
      </select>
      <label>
        seed{' '}
        <input
          type="number"
          class="seed"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          required
          value={seed}
          onChange={({ currentTarget }) => {
            if (currentTarget.reportValidity()) draft.value = { ...draft.value, seed: currentTarget.valueAsNumber };
          }}
        />
      </label>
    </>
  );
}

function Legend(): VNode {
  const [held, lines] = [pin.value, look.value?.headlines ?? []];
  const from = held ? 'the pin' : lines.length > 1 && lines[0].variant;
  return (
    <div class="key">
      <p class="note">
        ± bounds the 95% interval.{look.value?.play === 'run' && ' A scene’s figures are of the runs that reach it.'}
        {from && (
          <>
            {' '}
            Changes are from <bdi>{from}</bdi>.
          </>
        )}
      </p>
      {held && held.trial.text !== trial.value.text && (
        <button type="button" class="quiet" onClick={() => rewrite(held.trial.text)}>
          Go back to the pin
        </button>
      )}
      {held && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            pin.value = undefined;
          }}
        >
          Unpin
        </button>
      )}
    </div>
  );
}

export function Results(): VNode {
  const settled = isSettled.value ? look.value : undefined;
  const save = (kind: 'csv' | 'report') => () => settled && downloadResults(kind, settled).catch(reportFailure);
  return (
    <main class="results" tabIndex={-1}>
      <div class="toolbar top">
        <Status />
        <Effort />
        <button
          type="button"
          class="strong"
          disabled={!settled}
          title="Keep this result, to see how later ones differ"
          onClick={() => {
            pin.value = settled;
          }}
        >
          {pin.value ? 'Pin this instead' : 'Pin this result'}
        </button>
      </div>
      <Faults />
      <Board />
      <div class="toolbar legend">
        <Legend />
        <button type="button" disabled={!settled} aria-label="Download the CSV" onClick={save('csv')}>
          ↓ CSV
        </button>
        <button type="button" disabled={!settled} aria-label="Download the report" onClick={save('report')}>
          ↓ Report
        </button>
      </div>
      {panel.value?.warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <Tabs name="View" labels={TABS} chosen={tab} />
      {tab.value === 'sweep' ? (
        <SweepView />
      ) : tab.value === 'log' ? (
        <LogView />
      ) : (
        <ReportView key={tab.value} view={tab.value} />
      )}
    </main>
  );
}
