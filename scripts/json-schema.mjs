import { writeFileSync } from 'node:fs';
import { build } from 'rolldown';

/** The generator is bundled in memory, so that none of it is among what a command loads. */
export async function writeJsonSchema(path) {
  const { output } = await build({ input: 'src/scenario/schema/json-schema.ts', write: false });
  const { jsonSchema } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  writeFileSync(path, `${JSON.stringify(jsonSchema())}\n`);
}
