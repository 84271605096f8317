import { quote } from 'shlex';
import type { Variant } from '../../game/variant.js';
import { code, listed, type Section, say, section, type Text, variant } from '../page/page.js';
import { FIXED_READINGS, READINGS } from './readings/known.js';
import type { Reading } from './readings/reading.js';

function told({ text, bears, holds, otherwise }: Reading, variants: Variant[]): Text {
  const affected = variants.filter(bears);
  const switched = affected.filter((one) => holds && !holds(one));
  if (switched.length === affected.length) return `${text} This scenario has it otherwise.`;
  const exceptions =
    switched.length > 0
      ? say` Not so under ${listed([...new Set(switched.map(({ name }) => name))].map(variant))}.`
      : '';
  return say`${text}${exceptions} To switch: ${code(`--set ${quote(otherwise)}`)}`;
}

/** The readings that bear on these variants, each with how to switch it. */
export function readings(variants: Variant[]): Section[] {
  const open = READINGS.filter(({ bears }) => variants.some(bears)).map((reading) => told(reading, variants));
  const fixed = FIXED_READINGS.flatMap(([bears, text]) => (variants.some(bears) ? text : []));
  return section(
    'Our readings',
    open.length > 0 && {
      kind: 'text',
      text: 'Where the rules are unclear we had to choose. These choices bear on this scenario.',
    },
    open.length > 0 && { kind: 'list', items: open },
    fixed.length > 0 && {
      kind: 'fold',
      summary: 'Small ones, which have no setting',
      blocks: [{ kind: 'list', items: fixed }],
    },
  );
}
