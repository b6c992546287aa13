import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Found by the package's own name, so that it is right from the source, the build and an install alike. */
const ROOT = dirname(createRequire(import.meta.url).resolve('coinop/package.json'));

/** The path of a file that ships in the package, such as `dist/site`. */
export function packageFile(path: string): string {
  return join(ROOT, path);
}
