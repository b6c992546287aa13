// Uses Coinop as someone does who has never seen its source: from an install in an empty folder.
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

/** Without what `npm test` and Vitest hand down, which would lead npm and Node back to this checkout. */
const OUTSIDE = Object.fromEntries(
  Object.entries(process.env)
    .filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|userconfig)$)|VITEST|NODE_ENV$|NODE_PATH$|INIT_CWD$)/.test(name),
    )
    .map(([name, value]) => [name, name === 'PATH' ? withoutLocalBins(value) : value]),
);

function withoutLocalBins(path = '') {
  return path
    .split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':');
}

/** Runs a program, and gives what it printed. A failure shows all of its output. */
export async function run(cwd: string, program: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: { ...OUTSIDE, NO_COLOR: '1' } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function install(cwd: string, ...packages: string[]) {
  return run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
}

/** Runs a program that is installed in a folder, without the half second that npx takes to start. */
export function bin(folder: string, name: string, ...args: string[]) {
  return run(folder, resolve(folder, 'node_modules/.bin', name), ...args);
}

/** `--no` keeps npx from ever fetching a package of this name. */
export function npx(cwd: string, ...args: string[]) {
  return run(cwd, 'npx', '--no', '--', ...args);
}
