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
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = existsSync(join(ROOT, 'node_modules/tsx'));
if (!installed || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
if (!process.argv.includes('--no-build') && changedAt('dist/.built') < Math.max(...SOURCES.map(changedAt))) {
  run('npm run --silent build');
}
