/** The YAML editor. It holds the text and its history, so what a control does can be undone like any typing. */
import { autocompletion, type CompletionSource, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { effect, signal } from '@preact/signals';
import { desk } from './crew.js';
import { look } from './runs.js';
import { currentFaults, draft, opening, write } from './state.js';

const complete: CompletionSource = async (context) => {
  const word = context.matchBefore(/[\w-]*/);
  if (!word || (word.from === word.to && !context.explicit)) return null;
  const text = context.state.doc.toString();
  const options = await desk.ask((api) => api.choicesAt(text, word.from, word.to));
  return { from: word.from, options, validFor: /^[\w-]*$/ };
};

const theme = EditorView.theme(
  {
    '&': { height: '100%', color: '#e9e1d4', fontSize: 'var(--code-size)' },
    '&.cm-focused': { outline: '2px solid var(--gold)', outlineOffset: '-2px' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
    '.cm-content': { padding: '12px 0', caretColor: 'white' },
    '.cm-gutters': { background: 'var(--night)', color: '#8f8478', border: 'none' },
    '.cm-activeLine': { background: '#ffffff0d' },
    '.cm-tooltip': { background: '#3a312d', border: '1px solid #5a4e47', borderRadius: '4px', maxWidth: '360px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--gold)', color: 'var(--ink)' },
    '.cm-completionInfo, .cm-diagnostic': { fontFamily: 'var(--sans)' },
    '.cm-gutter-lint': { width: '1.2em' },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: tags.comment, color: '#a39686', fontStyle: 'italic' },
  { tag: tags.definition(tags.propertyName), color: '#e8c47c' },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: '#a39686' },
  { tag: [tags.string, tags.labelName], color: '#a9d3b5' },
]);

/** A long line wraps under its own start, since indentation is what YAML is read by. */
const indents = new MatchDecorator({
  regexp: /^ *[^ ]/g,
  decorate(add, from, to) {
    const hang = to - from + 1;
    add(from, from, Decoration.line({ attributes: { style: `padding-left: ${hang + 1}ch; text-indent: -${hang}ch` } }));
  },
});
const hanging = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update() {
      this.lines = indents.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const steps = signal({ back: 0, forward: 0 });

const extensions = [
  lineNumbers(),
  lintGutter(),
  history(),
  yaml(),
  bracketMatching(),
  closeBrackets(),
  highlightActiveLine(),
  autocompletion({ override: [complete], icons: false }),
  syntaxHighlighting(colours),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  theme,
  EditorView.lineWrapping,
  hanging,
  EditorView.contentAttributes.of({ 'aria-label': 'The scenario, as YAML' }),
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    steps.value = { back: undoDepth(state), forward: redoDepth(state) };
    write(state.doc.toString(), look.peek()?.title);
  }),
];

/** In a shadow root its styles need no `<style>`, which the page's policy forbids. */
export const editorHost = document.createElement('div');
const view = new EditorView({ parent: editorHost.attachShadow({ mode: 'open' }) });

effect(() => {
  opening.value;
  view.setState(EditorState.create({ doc: draft.peek().text, extensions }));
  steps.value = { back: 0, forward: 0 };
});

effect(() => {
  const { length } = view.state.doc;
  const diagnostics = currentFaults.value.flatMap(({ message, at }) =>
    at ? { from: Math.min(at.from, length), to: Math.min(at.to, length), message, severity: 'error' as const } : [],
  );
  queueMicrotask(() => view.dispatch(setDiagnostics(view.state, diagnostics)));
});

export const stepBack = (): boolean => undo(view);
export const stepForward = (): boolean => redo(view);

// What takes typing has an undo of its own.
addEventListener('keydown', (event) => {
  const isTyping =
    event.composedPath().includes(editorHost) || (event.target as Element).matches('[type="text"], [type="number"]');
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  event.preventDefault();
  (event.shiftKey ? stepForward : stepBack)();
});

/** Changes only what differs, and brings that into view. */
export function rewrite(text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [head, tail] = [0, 0];
  while (old[head] === text[head]) head++;
  while (tail < Math.min(old.length, text.length) - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
  view.dispatch({ changes, selection: { anchor: text.length - tail }, scrollIntoView: true });
}

export function goTo(offset: number): void {
  view.dispatch({ selection: { anchor: Math.min(offset, view.state.doc.length) }, scrollIntoView: true });
  view.focus();
}
