// A host's `--assets` folder.
import { readdir } from 'node:fs/promises';
import { sep } from 'node:path';
import type { Logger } from 'pino';
import { fileFault } from './file-faults.ts';

/** The site asks for these by their exact names. */
const FIXED_NAMES = ['logo.svg', 'favicon.svg', 'theme.css', 'icon-192.png', 'icon-512.png'];

/** The files of a host's `--assets` folder, by the paths that pages know them by. */
export async function filesIn(folder: string | undefined): Promise<string[]> {
  if (!folder) return [];
  const paths = await readdir(folder, { recursive: true }).catch((error) => {
    throw new Error(`The assets in ${error.path} cannot be read: ${fileFault(error)}.`, { cause: error });
  });
  return paths
    .map((path) => path.split(sep).join('/'))
    .filter((path) => /^(?!.*(?:^|\/)\.).*\.\w+$/.test(path));
}

/** Throws if the folder cannot be read, and warns of a file such as logo.png, which would change nothing. */
export async function checkAssets(folder: string | undefined, log: Pick<Logger, 'warn'>): Promise<void> {
  const files = await filesIn(folder);
  for (const name of FIXED_NAMES.filter((name) => !files.includes(name))) {
    const meant = files.find((file) => file.toLowerCase().split('.')[0] === name.split('.')[0]);
    if (meant) log.warn(`The site looks for ${name} in ${folder}, so ${meant} does not replace it.`);
  }
}
