import type { Variant } from '../../game/variant.js';
import { code, note, type Section, section, variant } from '../page/page.js';
import { differing, isMap } from './resolved.js';

const MOST_ROWS = 60;

function shown(value: unknown, nested = false): string {
  if (!Array.isArray(value)) return isMap(value) ? 'present' : String(value ?? '–');
  const items = value.map((item) => shown(item, true)).join(', ');
  return nested ? `[${items}]` : items || 'none';
}

export function settings(variants: Variant[]): Section[] {
  const all = differing(variants);
  const rows = all.slice(0, MOST_ROWS).map(([path, values]) => [code(path), ...values.map((value) => shown(value))]);
  return section(
    'Where the variants differ',
    rows.length > 0 && {
      kind: 'table',
      wordy: true,
      head: ['setting', ...variants.map(({ name }) => variant(name))],
      rows,
    },
    note(all.length > MOST_ROWS && `And ${all.length - MOST_ROWS} more. The scenario at the end has them all.`),
  );
}
