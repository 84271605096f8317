/** The connection to Redis. BullMQ and ioredis are optional, and this is the one place that loads them. */
import { once } from 'node:events';
import type { Redis } from 'ioredis';
import type { Address } from './address.js';

/** Seconds after its last change at which Redis drops a key. */
export const LIFETIME = 24 * 3600;

/**
 * BullMQ's keys never expire, and it tidies up only while somebody runs. It writes them all from Lua scripts, so this
 * goes before each script, and gives a key its lifetime in the same step that makes it. The numbers say which
 * argument is the key.
 */
const EXPIRING = `
local makers = { HSET = 1, HMSET = 1, HINCRBY = 1, INCR = 1, LPUSH = 1, RPUSH = 1, RPOPLPUSH = 2, SADD = 1, XADD = 1, ZADD = 1 }
local redis = setmetatable({ call = function(command, ...)
  local reply = redis.call(command, ...)
  if makers[command] then redis.call('EXPIRE', (select(makers[command], ...)), ${LIFETIME}) end
  return reply
end }, { __index = redis })
`;

const CONNECT_MS = 4000;
const RECONNECT_MS = 500;
/** Longer than any of BullMQ's blocking reads. */
const SILENCE_MS = 20_000;

export interface Connection {
  bullmq: typeof import('bullmq');
  redis: Redis;
}

async function loadPeers() {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith('MODULE_NOT_FOUND')) throw error;
    throw new Error('A queue needs two more packages. Install them beside Unbowed: npm install bullmq@6 ioredis@6');
  }
}

/** Text from another machine must not steer the terminal. */
export function harmless(text: unknown): string {
  return String(text)
    .slice(0, 300)
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .replace(/\.$/, '');
}

/** An error of ioredis carries its command, and a server may quote one, so only these words of it are passed on. */
export function causeOf(error: unknown, { password }: Address): string {
  const { code, message } = error as NodeJS.ErrnoException;
  const [words] = (code ?? message).split(', with args');
  return harmless(password ? words.replaceAll(password, '…') : words);
}

function adviceOn(cause: string, { tls }: Address): string {
  if (/^(NOAUTH|WRONGPASS)/.test(cause)) return 'Check the password, as in redis://:PASSWORD@HOST:PORT.';
  if (/CERT|SIGNATURE/.test(cause))
    return 'Check its certificate. NODE_EXTRA_CA_CERTS can name a file of those to trust.';
  return `Check the address, and that redis-server is running there ${tls ? 'with' : 'without'} TLS.`;
}

/** The first try must succeed. After that it reconnects until it is closed, and commands wait meanwhile. */
export async function connect(address: Address, connectionName?: string, signal?: AbortSignal): Promise<Connection> {
  const [bullmq, { Redis }] = await loadPeers();
  const { shown, ...where } = address;
  const redis = new Redis({
    ...where,
    connectionName,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
  });
  // Otherwise ioredis prints each one.
  redis.on('error', () => {});
  const define = redis.defineCommand.bind(redis);
  redis.defineCommand = (name, script) => define(name, { ...script, lua: EXPIRING + script.lua });

  using _late = setTimeout(() => redis.emit('error', new Error('no answer')), CONNECT_MS);
  try {
    await once(redis, 'ready', { signal });
    return { bullmq, redis };
  } catch (error) {
    redis.disconnect();
    const cause = causeOf(error, address);
    throw new Error(`Redis at ${shown} can't be reached (${cause}). ${adviceOn(cause, address)}`);
  }
}
