import { signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { Gallery, Share } from './dialogs.js';
import { editorHost, stepBack, stepForward, steps } from './editor.js';
import { download, followLink, openFile, stem } from './files.js';
import { pane, showsText } from './layout.js';
import { Faults, Results } from './results.js';
import { keepRunning, look } from './runs.js';
import { keepReading, notice, opening, reportFailure, trial } from './state.js';
import { Tabs } from './tabs.js';

function Header(): VNode {
  const Open = useSignal<typeof Gallery>();
  const picker = useRef<HTMLInputElement>(null);
  const title = look.value?.title ?? stem();
  useLayoutEffect(() => {
    document.title = `${title} · Unbowed`;
  }, [title]);
  return (
    <header>
      <p class="brand">Unbowed</p>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <nav aria-label="Scenario">
        <button
          type="button"
          class="strong"
          onClick={() => {
            Open.value = Gallery;
          }}
        >
          Scenarios
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open
        </button>
        <button type="button" onClick={() => download(`${stem()}.yaml`, trial.value.text)}>
          Save
        </button>
        <button
          type="button"
          onClick={() => {
            Open.value = Share;
          }}
        >
          Share
        </button>
        <button type="button" aria-label="Undo" title="Undo" disabled={!steps.value.back} onClick={stepBack}>
          ↶
        </button>
        <button type="button" aria-label="Redo" title="Redo" disabled={!steps.value.forward} onClick={stepForward}>
          ↷
        </button>
        <button
          type="button"
          class="roomy"
          aria-pressed={showsText.value}
          onClick={() => {
            showsText.value = !showsText.value;
          }}
        >
          YAML
        </button>
      </nav>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".yaml,.yml,.json,.txt"
        onChange={({ currentTarget }) => {
          for (const file of currentTarget.files ?? []) openFile(file).catch(reportFailure);
          currentTarget.value = '';
        }}
      />
      {Open.value && (
        <Open.value
          onClose={() => {
            Open.value = undefined;
          }}
        />
      )}
    </header>
  );
}

function Text(): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editorHost), []);
  return (
    <section class="text" aria-label="YAML">
      <div class="editor" ref={holder} />
      <Faults />
    </section>
  );
}

const narrow = matchMedia('(max-width: 899px)');
const isNarrow = signal(narrow.matches);
narrow.onchange = ({ matches }) => {
  isNarrow.value = matches;
};

function App(): VNode {
  return (
    <div class="app" data-pane={pane.value} data-text={showsText.value}>
      <button type="button" class="skip roomy" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the results
      </button>
      <Header />
      {notice.value && (
        <p class="notice" role="alert">
          {notice.value}{' '}
          <button
            type="button"
            class="quiet"
            onClick={() => {
              notice.value = undefined;
            }}
          >
            Dismiss
          </button>
        </p>
      )}
      {isNarrow.value && pane.value !== 'results' && (
        <div class="glance">
          <Board />
        </div>
      )}
      <div class="panes">
        <Controls key={`controls ${opening.value}`} />
        <Text />
        <Results key={`results ${opening.value}`} />
      </div>
      <footer>
        <Tabs name="Pane" labels={{ controls: 'Controls', text: 'YAML', results: 'Results' }} chosen={pane} />
      </footer>
    </div>
  );
}

const follow = (): Promise<void> => followLink().catch(reportFailure);
addEventListener('hashchange', follow);
follow().then(() => {
  keepRunning();
  keepReading();
  render(<App />, document.body);
});
