import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fragmentOf, trialIn } from '../../src/playground/link.js';

const holding = (bytes, end?) =>
  `#seed=1&fights=10&scenario=${deflateSync(bytes).subarray(0, end).toString('base64url')}`;

test('a link gives back what was put in it, but no included file', async () => {
  const trial = { name: 'a&b=#é.yaml', text: '# 日本語 & <b>\nname: 🎲\n', seed: 2 ** 53 - 1, fights: 1234 };
  const included = [{ path: 'x', from: trial.name, source: { name: 'x', text: '' } }];
  expect(await trialIn(await fragmentOf({ ...trial, included }))).toEqual({ ...trial, included: [] });
  expect(await trialIn('#part-2')).toBeUndefined();
});

test('a link holds as much as a file may, and no more', async () => {
  expect((await trialIn(holding('#'.repeat(1_000_000)))).text).toHaveLength(1_000_000);
  await expect(trialIn(holding('#'.repeat(1_000_001)))).rejects.toThrow('more than 1000000 bytes');
  await expect(trialIn(`#scenario=${'A'.repeat(2_000_000)}`)).rejects.toThrow('more than 1000000 bytes');
  // Its end is missing, which would be the complaint if it were inflated that far.
  await expect(trialIn(holding(Buffer.alloc(20_000_000), -8))).rejects.toThrow('more than 1000000 bytes');
});

test('a damaged link is refused', async () => {
  const sound = holding('sides: { a: [demon] }');
  for (const fragment of [sound.slice(0, -4), `${sound}!`, '#seed=1&fights=1&scenario='])
    await expect(trialIn(fragment)).rejects.toThrow('damaged');
  await expect(trialIn(sound.replace('fights=10', 'fights=1e99'))).rejects.toThrow('"fights" must be');
});
