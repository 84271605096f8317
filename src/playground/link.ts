/** A scenario in a link's fragment, which no server ever sees. A link may come from anyone. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, refuse } from '../game/problem.js';
import { MOST } from '../scenario/limits.js';
import { checked } from '../study/options.js';
import type { Trial } from './script.js';

/** Enough for the largest file, even if it doesn't shrink at all. */
const LONGEST = 1.4 * MOST.fileBytes;
/** A byte inflates to a thousand at most, so it is fed in by sips, and little is made before the limit is seen. */
const SIP = 256;

const BASE64 = { alphabet: 'base64url', omitPadding: true } as const;

const TOO_LARGE = `The link holds more than ${MOST.fileBytes} bytes.`;

export async function fragmentOf({ name, text, seed, fights }: Trial): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const scenario = (await new Response(deflated).bytes()).toBase64(BASE64);
  return `#${new URLSearchParams({ name, seed: `${seed}`, fights: `${fights}`, scenario })}`;
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  let [fed, made] = [0, 0];
  const sips = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(fed, fed + SIP));
      fed += SIP;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    made += step.value.length;
    if (made > MOST.fileBytes) {
      await reader.cancel();
      refuse(TOO_LARGE);
    }
    chunks.push(step.value);
  }
  return new Blob(chunks).arrayBuffer();
}

/** Nothing, if the fragment isn't of this kind. A link includes no files. */
export async function trialIn(fragment: string): Promise<Trial | undefined> {
  if (fragment.length > LONGEST) refuse(TOO_LARGE);
  const fields = new URLSearchParams(fragment.slice(1));
  const scenario = fields.get('scenario');
  if (scenario === null) return undefined;
  try {
    return {
      name: (fields.get('name') || 'shared.yaml').slice(0, MOST.nameLength),
      text: legacyHookDecode(await inflated(Uint8Array.fromBase64(scenario, BASE64))),
      included: [],
      seed: checked('seed', Number(fields.get('seed'))),
      fights: checked('fights', Number(fields.get('fights'))),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse('The link is damaged. It may have been cut short when it was copied.');
  }
}
