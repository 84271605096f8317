/** The folder that a report goes in. Unbowed replaces only what it wrote there itself. */
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, parse, relative } from 'node:path';
import { refuse } from '../game/problem.js';

const MANIFEST = '.unbowed.json';

interface Manifest {
  /** The path from the folder to the scenario. */
  scenario: string;
  /** The digest of each file, as it was written. */
  files: Record<string, string>;
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

function manifestIn(folder: string): Partial<Manifest> {
  try {
    return { ...JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')) };
  } catch {
    return {};
  }
}

export class ReportFolder {
  readonly path: string;

  /** Refuses now, before any fight is played, if these files can't be written safely. */
  constructor(
    private readonly scenarioPath: string,
    names: string[],
    chosen?: string,
  ) {
    this.path = chosen ?? this.defaultPath();
    try {
      mkdirSync(this.path, { recursive: true });
      rmSync(this.newScratch(), { recursive: true });
    } catch (error) {
      refuse(
        `Can't write the report in "${this.path}": ${(error as Error).message}. Choose another folder with --out.`,
      );
    }
    this.checkOurs(names);
  }

  /** Everything is written aside first, so that a full disk leaves the earlier report whole. */
  write(files: Map<string, string>): void {
    this.checkOurs([...files.keys()]);
    const digests = Object.fromEntries([...files].map(([name, text]) => [name, digestOf(text)]));
    const manifest: Manifest = { scenario: this.scenarioFrom(this.path), files: digests };
    const all = new Map(files).set(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
    const scratch = this.newScratch();
    try {
      for (const [name, text] of all) writeFileSync(join(scratch, name), text);
      for (const name of all.keys()) renameSync(join(scratch, name), join(this.path, name));
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }

  private newScratch(): string {
    return mkdtempSync(join(this.path, '.unbowed-'));
  }

  private scenarioFrom(folder: string): string {
    return relative(realpathSync(folder), realpathSync(this.scenarioPath)).replaceAll('\\', '/');
  }

  /** reports/duel, or reports/duel-2 if that holds the report of another duel.yaml. */
  private defaultPath(): string {
    const name = parse(this.scenarioPath).name.replace(/^\.+/, '') || 'scenario';
    for (let copy = 1; ; copy++) {
      const path = join('reports', copy > 1 ? `${name}-${copy}` : name);
      const { scenario } = manifestIn(path);
      if (scenario === undefined || scenario === this.scenarioFrom(path)) return path;
    }
  }

  private checkOurs(names: string[]): void {
    const { files } = manifestIn(this.path);
    for (const name of names) {
      const path = join(this.path, name);
      if (!existsSync(path) || (files?.[name] && files[name] === digestOf(readFileSync(path)))) continue;
      const history = files?.[name] ? 'has been changed since Unbowed wrote it' : "wasn't written by Unbowed";
      refuse(`"${path}" ${history}, so it won't be replaced. Move it, or choose another folder with --out.`);
    }
  }
}
