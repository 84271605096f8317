import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Hand } from '../../src/playground/workers/hand.js';

/** Stands in for workers that do one thing at a time, and that `stick` never lets go of. */
function workers() {
  const hired = [];
  vi.stubGlobal('Worker', function hire() {
    const { port1, port2 } = new MessageChannel();
    let turn = Promise.resolve();
    const stick = () => {
      turn = new Promise(() => {});
      return turn;
    };
    expose({ stick, double: (number) => turn.then(() => 2 * number) }, port2);
    const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
    hired.push(worker);
    return worker;
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    for (const worker of hired) worker.close();
  });
  return hired;
}

test('a worker that is stuck on what was called off is replaced, and what is still wanted gets its answer', async () => {
  const hired = workers();
  const hand = new Hand('', 0);
  const controller = new AbortController();
  const stuck = hand.ask((api) => api.stick(), controller.signal);
  const wanted = hand.ask((api) => api.double(21));
  controller.abort();

  await expect(stuck).rejects.toMatchObject({ name: 'AbortError' });
  expect(await wanted).toBe(42);
  expect(hired.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  expect(hand.isFree).toBe(true);
});
