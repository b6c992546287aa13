// The package.json of a new game.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { packageFile } from '../server/package-files.ts';

interface Manifest {
  readonly version?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

function manifestIn(folder: string): Manifest {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8').trim()) : {};
}

/** Where this copy of Coinop came from, be it a registry, a git URL, a tarball or a checkout, as seen from `folder`. */
function ownSource(folder: string): string {
  const root = packageFile('.');
  const local = (path: string): string => `file:${relative(folder, path).replaceAll(sep, '/')}`;
  if (basename(dirname(root)) !== 'node_modules') return local(root);
  // npx writes a package.json beside what it installs, too.
  const installer = dirname(dirname(root));
  const { dependencies, devDependencies } = manifestIn(installer);
  const source = dependencies?.coinop ?? devDependencies?.coinop ?? `^${manifestIn(root).version}`;
  return source.startsWith('file:') ? local(resolve(installer, source.slice('file:'.length))) : source;
}

export function newManifest(name: string, folder: string): object {
  const { typescript, vitest } = manifestIn(packageFile('.')).devDependencies ?? {};
  return {
    name,
    private: true,
    type: 'module',
    scripts: {
      dev: 'coinop dev',
      test: 'vitest run',
      check: 'tsc && coinop check',
      start: 'coinop serve --games .',
    },
    dependencies: { coinop: ownSource(folder) },
    devDependencies: { typescript, vitest },
  };
}
