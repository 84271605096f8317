/** The gallery, and sharing a link. */
import { GALLERY } from 'unbowed:built';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { fragmentOf } from '../link.js';
import { type Draft, discard, drafts } from './shelf.js';
import { draft, fresh, open, reportFailure, trial } from './state.js';

interface Closing {
  onClose(): void;
}

function Dialog({ title, onClose, children }: Closing & { title: string; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" onClose={onClose}>
      <form method="dialog" class="toolbar">
        <h2>{title}</h2>
        <button type="submit">Close</button>
      </form>
      {children}
    </dialog>
  );
}

export function Gallery({ onClose }: Closing): VNode {
  const own = useSignal(drafts());
  const choose = (chosen: Draft) => (event: Event) => {
    open(chosen);
    (event.target as HTMLElement).closest('dialog')?.close();
  };
  const remove = (one: Draft): void => {
    if (!confirm(`Discard your edits to ${one.title ?? one.name}?`)) return;
    discard(one);
    own.value = drafts();
  };
  return (
    <Dialog title="Scenarios" onClose={onClose}>
      {own.value.length > 0 && <h3>Your edits, kept in this browser</h3>}
      <ul class="gallery">
        {own.value.map((one) => (
          <li key={one.id}>
            <button type="button" class="card" onClick={choose(one)}>
              <b>{one.title ?? one.name}</b>
              <span>
                {one.name}, edited{' '}
                {new Date(one.savedAt ?? 0).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </button>
            {one.id !== draft.value.id && (
              <button type="button" class="quiet" onClick={() => remove(one)}>
                Discard
              </button>
            )}
          </li>
        ))}
      </ul>
      <h3>To start from</h3>
      <ul class="gallery">
        {GALLERY.map(({ name, text, title, blurb, tags }) => (
          <li key={name}>
            <button type="button" class="card" onClick={choose(fresh(name, text))}>
              <b>{title}</b>
              <span>{blurb}</span>
              <span class="tags">
                {tags.map((tag) => (
                  <small key={tag}>{tag}</small>
                ))}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function Share({ onClose }: Closing): VNode {
  const [link, isCopied] = [useSignal(''), useSignal(false)];
  useEffect(() => {
    fragmentOf(trial.peek()).then((fragment) => {
      link.value = location.href.split('#')[0] + fragment;
    }, reportFailure);
  }, []);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link.value);
    isCopied.value = true;
  };
  const isLocal = ['127.0.0.1', 'localhost', ''].includes(location.hostname);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        The link holds the whole scenario and its seed, so whoever follows it gets the same figures. Nothing is
        uploaded.
      </p>
      <div class="toolbar">
        <input
          type="text"
          class="link"
          aria-label="Link"
          readOnly
          value={link.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="strong" onClick={() => copy().catch(reportFailure)}>
          {isCopied.value ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isLocal && (
        <p class="note">
          This address is your own computer’s, so it opens only for someone who has the playground at the same one. For
          links that open anywhere, put <code>unbowed play --export DIR</code> on any static host.
        </p>
      )}
      {trial.value.included.length > 0 && (
        <p class="refusal">This scenario includes other files, which a link can’t. Copy what it needs into it first.</p>
      )}
    </Dialog>
  );
}
