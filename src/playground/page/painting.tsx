/** Shows what the painter makes. It is asked for one thing at a time, and what it made earlier is marked as stale. */
import { useSignal } from '@preact/signals';
import type { Remote } from 'comlink';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Fragment, jsx, jsxs } from 'preact/jsx-runtime';
import type { Painter, Painting } from '../workers/painter.js';
import { painter } from './crew.js';
import { reportFailure } from './state.js';

/** A slider that is still moving isn't worth a chart. */
const PAUSE_MS = 150;

/**
 * The latest answer, and whether it is one for this `subject`.
 * @param version Within one subject, it is asked again when this changes. With none, there is nothing to ask yet.
 */
export function usePainter<T>(
  subject: unknown[],
  version: unknown,
  ask: (api: Remote<Painter>) => Promise<T>,
): [T | undefined, boolean] {
  const token = useMemo(() => ({}), subject);
  const made = useSignal<{ token: object; answer: T }>();
  useEffect(() => {
    if (version === undefined) return undefined;
    const controller = new AbortController();
    const paint = async (): Promise<void> => {
      made.value = { token, answer: await painter.ask(ask, controller.signal) };
    };
    const timer = setTimeout(() => paint().catch(reportFailure), made.peek() ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [token, version]);
  return [made.value?.answer, made.value?.token === token && version !== undefined];
}

function Figure({ svg, ...props }: { svg: string }): VNode {
  const figure = useRef<HTMLElement>(null);
  // Vega has escaped the names in it, and the page's policy would let no script in it run.
  useLayoutEffect(() => {
    figure.current?.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  }, [svg]);
  return <figure {...props} ref={figure} />;
}

export function Painted({ painting, isCurrent }: { painting?: Painting; isCurrent: boolean }): VNode {
  const content = useMemo(() => {
    const figure = ({ id, ...props }: { id: string }): VNode => (
      <Figure {...props} svg={painting?.pictures.get(id)?.svg ?? ''} />
    );
    return (
      painting &&
      toJsxRuntime(painting.tree, { Fragment, jsx, jsxs, elementAttributeNameCase: 'html', components: { figure } })
    );
  }, [painting]);
  return (
    <div class="painted" aria-busy={!isCurrent}>
      {content ?? <p class="note">Drawing…</p>}
    </div>
  );
}
