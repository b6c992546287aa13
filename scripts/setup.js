// Installs and builds when either is missing or stale. Plain JavaScript: it runs before anything is installed.
// It has no `?.` or `??`, so that even Node 12 gets as far as being told that it is too old.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'content', 'scripts', 'package.json', 'vite.config.ts'];
const SERVE_FLAGS = ['port', 'host', 'data', 'games', 'assets', 'base-path', 'config'];

/**
 * When a file, or the newest file in a folder, last changed; 0 when it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  if (!existsSync(join(ROOT, path))) return 0;
  const stats = statSync(join(ROOT, path));
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(join(ROOT, path)).map((name) => changedAt(join(path, name))));
}

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  // All that it prints goes to stderr, since scripts read the stdout of `npm pack`.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status || 1);
}

/**
 * @param {string} line
 * @returns {never}
 */
function stop(line) {
  console.error(line);
  process.exit(1);
}

// As in src/cli/main.ts.
if (!process.features.require_module) {
  stop(
    `Coinop needs Node 20.19, or 22.12 or later, and this is ${process.version}. Get one at https://nodejs.org/`,
  );
}

const swallowed = SERVE_FLAGS.find((flag) => process.env[`npm_config_${flag.replace('-', '_')}`]);
if (swallowed && process.env.npm_lifecycle_event === 'prestart') {
  stop(`npm has kept --${swallowed} for itself. Put -- before the flags: npm start -- --${swallowed} …`);
}

const installed = existsSync(join(ROOT, 'node_modules/tsx'));
const installIsStale = changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json');
const buildIsStale = changedAt('dist/.built') < Math.max(...SOURCES.map(changedAt));
// npm prepares after an install of its own, which must be left as it is unless a build lacks its tools.
const mustInstall = process.argv.includes('--prepare')
  ? buildIsStale && !installed
  : installIsStale || !installed;

if (mustInstall) {
  console.error('Installing what Coinop needs…');
  // An outer `npm install --global` or `npm pack --dry-run` would hand those settings down.
  run('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error');
}
if (buildIsStale && !process.argv.includes('--no-build')) {
  console.error('Building Coinop…');
  run('npm run --silent build');
}
