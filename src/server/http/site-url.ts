import type { Settings } from '../settings.ts';

/** The site's address on the machine that serves it. */
export function siteUrl({ host, port, basePath }: Settings): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${port}${basePath}`;
}
