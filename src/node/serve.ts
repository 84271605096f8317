/** The playground's files: served to this computer alone, or written out for a static host. */
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { indexHtml } from '../playground/html.js';
import type { Script } from '../playground/script.js';

const BUILT = join(import.meta.dirname, 'playground');
const LICENCES = 'THIRD-PARTY-LICENSES.txt';
const LOOPBACK = '127.0.0.1';

/** The text of each file of the site, by its name. */
export function siteFiles(start?: Script): Map<string, string> {
  const read = (path: string): string => readFileSync(join(BUILT, path), 'utf8');
  const built = readdirSync(BUILT).map((name): [string, string] => [name, read(name)]);
  return new Map([['index.html', indexHtml(start)], ...built, [LICENCES, read(`../${LICENCES}`)]]);
}

/** Returns the page's address. @param port With 0, any that is free. */
export async function serve(port: number, start?: Script): Promise<string> {
  const assets = sirv(BUILT, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    // A site whose name has been pointed at this computer mustn't read the scenario.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.url?.split('?')[0] !== '/') assets(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'no-store' }).end(indexHtml(start));
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
