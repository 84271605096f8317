/** Where Redis is. An address may hold a password, so no message quotes one as it was typed. */
import { refuse } from '../game/problem.js';

export interface Address {
  /** Without the user and the password. */
  shown: string;
  host: string;
  port: number;
  db: number;
  username: string;
  password: string;
  tls?: { servername?: string };
}

const USUAL_PORT = 6379;

function read(text: string): Address | undefined {
  const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
  // What is left over may be the rest of a password, whose start was taken for the host.
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d{0,5})?$/.test(pathname + search + hash)) return undefined;
  const db = Number(pathname.slice(1));
  return {
    shown: `${protocol}//${hostname}:${port || USUAL_PORT}${db > 0 ? `/${db}` : ''}`,
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || USUAL_PORT),
    db,
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    // Hosted servers tell their customers apart by name, which must not be an IP address.
    ...(protocol === 'rediss:' && { tls: /^\[|^[\d.]+$/.test(hostname) ? {} : { servername: hostname } }),
  };
}

export function addressOf(text: string): Address {
  try {
    const address = read(text);
    if (address) return address;
  } catch {
    // Node's own error quotes the text.
  }
  return refuse(
    "The queue's address must be like redis://HOST:PORT, or rediss://USER:PASSWORD@HOST:PORT/DB. In a password, write / ? # and % as %2F %3F %23 and %25.",
  );
}
