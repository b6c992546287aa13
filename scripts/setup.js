// Installs and builds when either is missing or stale. Plain JavaScript: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'content', 'scripts', 'package.json', 'vite.config.ts'];

/**
 * When a file, or the newest file in a folder, last changed; 0 when it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(ROOT, path)).map((name) => changedAt(join(path, name))));
}

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  // All that it prints goes to stderr, since scripts read the stdout of `npm pack`.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = existsSync(join(ROOT, 'node_modules/tsx'));
const installIsStale = changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json');
const buildIsStale = changedAt('dist/.built') < Math.max(...SOURCES.map(changedAt));
// npm prepares after an install of its own, which must be left as it is unless a build lacks its tools.
const mustInstall = process.argv.includes('--prepare')
  ? buildIsStale && !installed
  : installIsStale || !installed;

if (mustInstall) {
  // An outer `npm install --global` or `npm pack --dry-run` would hand those settings down.
  run('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error');
}
if (buildIsStale && !process.argv.includes('--no-build')) run('npm run --silent build');
