import { expect, test } from 'vitest';
import { Memo } from '../../src/charms/memo.js';

test('something kept at a far place takes up no room before it', () => {
  const memo = new Memo();
  const far = memo.keep(1_000_000, {});
  expect(memo.at(1_000_000)).toBe(far);
  expect(Object.keys(memo.items)).toHaveLength(1);
});
