import { relative } from 'node:path';
import { type BuildResult, context, type Plugin } from 'esbuild';
import { gameBuildOptions } from '../server/bundling.ts';
import { bundleHash, loadBundle } from '../server/game-files.ts';
import type { Build } from '../web/dev/protocol.ts';
import { limitLoops } from './dev-loops.ts';
import { buildTrouble, type MappedBundle, traceError } from './dev-troubles.ts';

/** A page may still be fetching, or reporting an error in, a bundle that has just been replaced. */
const KEPT_BUNDLES = 3;

/** Builds each game anew whenever one of its files is saved. */
export class Watcher {
  readonly builds: Build[];
  /** The latest bundles, by hash. */
  readonly bundles = new Map<string, MappedBundle>();
  private readonly onBuild: (build: Build) => void;
  private readonly hashes: string[][];

  constructor(entries: readonly string[], onBuild: (build: Build) => void) {
    this.builds = entries.map((entry) => ({ file: relative('.', entry) }));
    this.hashes = entries.map(() => []);
    this.onBuild = onBuild;
  }

  async start(): Promise<void> {
    for (const [index, { file }] of this.builds.entries()) {
      const { plugins = [], ...options } = gameBuildOptions(file);
      const taker: Plugin = {
        name: 'taker',
        setup: ({ onEnd }) => onEnd((result) => this.take(index, result)),
      };
      // Nothing is written. The map's paths are relative to `outfile`, and so to where the maker stands.
      const mapped = { sourcemap: 'external', outfile: 'game.js' } as const;
      await (await context({ ...options, ...mapped, plugins: [...plugins, taker] })).watch();
    }
  }

  private async take(index: number, result: BuildResult): Promise<void> {
    const { file, bundle } = this.builds[index];
    const [error] = result.errors;
    const outcome = error ? { trouble: buildTrouble(error) } : await this.load(index, result);
    // The last bundle that loaded stays in play while a newer one is broken.
    this.builds[index] = { file, bundle, ...outcome };
    this.onBuild(this.builds[index]);
  }

  /** Loads it as a server would, so that what is wrong with it is said in the same words. */
  private async load(index: number, { outputFiles = [] }: BuildResult): Promise<Omit<Build, 'file'>> {
    const output = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    const { source: code, map } = limitLoops({ source: output('.js'), map: output('.map') });
    // A save that only moves lines about must still give a new bundle, or errors would name the old lines.
    const source = `${code}// ${bundleHash(map)}`;
    const hash = bundleHash(source);
    try {
      await loadBundle(source);
    } catch (error) {
      const thrown = { message: String(error), stack: String(Object(error).stack) };
      return { trouble: traceError(thrown, new Map([[hash, { source, map }]])) };
    }
    const hashes = [...this.hashes[index].filter((other) => other !== hash), hash];
    for (const old of hashes.splice(0, hashes.length - KEPT_BUNDLES)) this.bundles.delete(old);
    this.hashes[index] = hashes;
    this.bundles.set(hash, { source, map });
    return { bundle: hash };
  }
}
