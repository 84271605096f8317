import { join } from 'shlex';
import { Document, isMap, isPair, visit } from 'yaml';
import type { Variant } from '../../game/variant.js';
import { VERSION } from '../../study/version.js';
import { type Block, type Section, section } from '../page/page.js';
import { differing, resolved } from './resolved.js';

/** A scenario may have thousands of combatants. */
const MOST_CHARACTERS = 200_000;

function yamlOf(content: object): string {
  const document = new Document(content, { aliasDuplicateObjects: false });
  // What has no map inside it goes on one line.
  visit(document, {
    Collection(_, node, path) {
      node.flow = path.length > 1 && !node.items.some((item) => isMap(isPair(item) ? item.value : item));
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** The first variant whole, and then what each of the others has in its place. */
function resolvedScenario([baseline, ...others]: Variant[]): Block {
  const documents = [
    { variant: baseline.name, ...resolved(baseline) },
    ...others.map((other) => ({
      variant: other.name,
      ...Object.fromEntries(differing([baseline, other]).map(([path, [, value]]) => [path, value ?? null])),
    })),
  ];
  const listing: Block =
    JSON.stringify(documents).length > MOST_CHARACTERS
      ? { kind: 'note', text: 'It is too large to show here.' }
      : { kind: 'listing', language: 'yaml', text: documents.map(yamlOf).join('---\n').trimEnd() };
  return { kind: 'fold', summary: 'The scenario, with every default filled in', blocks: [listing] };
}

/** @param command What followed `unbowed` on the command line, if that is where the report comes from. */
export function repeat(command?: string[], seed?: number, variants?: Variant[]): Section[] {
  const made = `Made by Unbowed ${VERSION}${seed === undefined ? '' : ` with seed ${seed}`}.`;
  return section(
    'To repeat this',
    { kind: 'text', text: command ? `${made} The same version gives the same figures with:` : made },
    command && { kind: 'listing', language: 'sh', text: join(['unbowed', ...command]) },
    variants && resolvedScenario(variants),
  );
}
