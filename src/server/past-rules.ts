// The built-in games' rules as earlier releases had them, so that a replay file plays with no arcade's store at hand.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packageFile } from './package-files.ts';

/** The source of a released bundle whose game has since changed its rules. */
export async function pastBundle(hash: string): Promise<string | undefined> {
  const folder = packageFile('content/past-rules');
  const name = (await readdir(folder)).find((file) => file.split('.')[1] === hash);
  return name && gunzipSync(await readFile(join(folder, name))).toString();
}
