/**
 * What the browser keeps. A scenario becomes a draft when it is first edited, and whatever is opened later, by a
 * link or otherwise, is another. So nothing ever takes the place of someone's edits.
 */
import type { Trial } from '../script.js';

export interface Draft extends Trial {
  /** Its key on the shelf, once it has been edited. */
  id?: string;
  title?: string;
  savedAt?: number;
}

const PREFIX = 'unbowed:draft:';
const OPEN = 'unbowed:open';

/** A browser may forbid storage, and then there is nothing in it. */
function stored<T>(storage: () => Storage, key: string): T | undefined {
  try {
    return JSON.parse(storage().getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function keys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** The latest first. */
export function drafts(): Draft[] {
  const all = keys().flatMap((key) => stored<Draft>(() => localStorage, key) ?? []);
  return all.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** The draft with its new text. If another tab has edited it meanwhile, both versions are kept. */
export function edited(draft: Draft, text: string): Draft {
  const isOurs = draft.id !== undefined && stored<Draft>(() => localStorage, draft.id)?.text === draft.text;
  const id = isOurs ? draft.id : `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return { ...draft, id, text, savedAt: Date.now() };
}

export function shelve(draft: Draft): void {
  localStorage.setItem(draft.id as string, JSON.stringify(draft));
}

export function discard({ id }: Draft): void {
  localStorage.removeItem(id as string);
}

/** What this tab has open, for after a reload. @param start What the page was served with. */
export function remember(draft: Draft, start: string): void {
  sessionStorage.setItem(OPEN, JSON.stringify({ draft, start }));
}

export function remembered(start: string): Draft | undefined {
  const open = stored<{ draft: Draft; start: string }>(() => sessionStorage, OPEN);
  return open?.start === start ? open.draft : undefined;
}
