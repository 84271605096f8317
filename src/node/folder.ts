/** The folder that a report goes in. Unbowed replaces only what it wrote there itself. */
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, parse, relative } from 'node:path';
import { refuse } from '../game/problem.js';

const MANIFEST = '.unbowed.json';

interface Manifest {
  /** The path from the folder to the scenario. */
  scenario: string;
  /** The command that played its fights, if any were played. */
  command?: string;
  /** The digest of each file, as it was written. */
  files: Record<string, string>;
}

function digestOf(content: string | Buffer): string {
  // Loaded here, so that a command which writes no report starts sooner.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}

function manifestIn(folder: string): Partial<Manifest> {
  try {
    return { ...JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')) };
  } catch {
    return {};
  }
}

/** By default a study's report goes within the folder of the scenario's run. */
export function subfolderOf(command = 'run'): string {
  return command === 'run' ? '' : command;
}

export class ReportFolder {
  readonly path: string;

  /**
   * Refuses now, before any fight is played, if these files can't be written safely.
   * @param command The one that plays its fights. They can take hours, so no other command replaces their report.
   */
  constructor(
    private readonly scenarioPath: string,
    names: string[],
    chosen?: string,
    private readonly command?: string,
  ) {
    this.path = chosen ?? join(this.defaultPath(), subfolderOf(command));
    try {
      mkdirSync(this.path, { recursive: true });
      this.newScratch().remove();
    } catch (error) {
      refuse(
        `Can't write the report in "${this.path}": ${(error as Error).message}. Choose another folder with --out.`,
      );
    }
    this.checkOurs(names);
  }

  /** Everything is written aside first, so that a full disk leaves the earlier report whole. Then what is left of that goes. */
  write(files: Map<string, string>): void {
    this.checkOurs([...files.keys()]);
    const digests = Object.fromEntries([...files].map(([name, text]) => [name, digestOf(text)]));
    const manifest: Manifest = { scenario: this.scenarioFrom(this.path), command: this.command, files: digests };
    const all = new Map(files).set(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
    const stale = readdirSync(this.path).filter((name) => !all.has(name) && this.isAsWritten(name));
    using scratch = this.newScratch();
    for (const [name, text] of all) writeFileSync(join(scratch.path, name), text);
    for (const name of all.keys()) renameSync(join(scratch.path, name), join(this.path, name));
    for (const name of stale) rmSync(join(this.path, name));
  }

  private newScratch() {
    return mkdtempDisposableSync(join(this.path, '.unbowed-'));
  }

  private scenarioFrom(folder: string): string {
    return relative(realpathSync(folder), realpathSync(this.scenarioPath)).replaceAll('\\', '/');
  }

  /** reports/duel, or reports/duel-2 if that holds a report of another duel.yaml. */
  private defaultPath(): string {
    const name = parse(this.scenarioPath).name.replace(/^\.+/, '') || 'scenario';
    for (let copy = 1; ; copy++) {
      const path = join('reports', copy > 1 ? `${name}-${copy}` : name);
      const studies = existsSync(path) && statSync(path).isDirectory() ? readdirSync(path) : [];
      const isAnothers = ['', ...studies].some((study) => {
        const { scenario } = manifestIn(join(path, study));
        return scenario !== undefined && scenario !== this.scenarioFrom(join(path, study));
      });
      if (!isAnothers) return path;
    }
  }

  /** Whether Unbowed wrote this file, and it hasn't been changed since. */
  private isAsWritten(name: string): boolean {
    const digest = manifestIn(this.path).files?.[name];
    const path = join(this.path, name);
    return typeof digest === 'string' && lstatSync(path).isFile() && digest === digestOf(readFileSync(path));
  }

  private checkOurs(names: string[]): void {
    const { files, command = this.command } = manifestIn(this.path);
    if (command !== this.command && readdirSync(this.path).some((name) => this.isAsWritten(name)))
      refuse(
        `"${this.path}" holds a report of "unbowed ${command}", which this would replace. Choose another folder with --out.`,
      );
    for (const name of names) {
      const path = join(this.path, name);
      if (!lstatSync(path, { throwIfNoEntry: false }) || this.isAsWritten(name)) continue;
      const history = files?.[name] ? 'has been changed since Unbowed wrote it' : "wasn't written by Unbowed";
      refuse(`"${path}" ${history}, so it won't be replaced. Move it, or choose another folder with --out.`);
    }
  }
}
