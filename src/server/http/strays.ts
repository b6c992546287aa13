// A person who mistypes an address is shown the site. Only programs are told in JSON.
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The folders in which no address is a page. */
const NOT_PAGES = /^(api|assets|bundles|static)\//;
/** Some messengers escape the `#` of a link. */
const ESCAPED_HASH = /^%23\/?/;

/** Whether a request is for the site's one page. */
export function isPageAddress({ method, url }: FastifyRequest, basePath: string): boolean {
  return ['GET', 'HEAD'].includes(method) && [basePath, `${basePath}index.html`].includes(url.split('?')[0]);
}

/**
 * Sends a browser that has navigated to nothing on to the page of that name, and says whether it did.
 * The way there is relative, since a proxy may have taken its own sub-path off the address.
 */
export function redirectStray(request: FastifyRequest, reply: FastifyReply, basePath: string): boolean {
  const { method, url, headers } = request;
  if (method !== 'GET' || !headers.accept?.includes('text/html')) return false;
  const [root, rest] = url.startsWith(basePath)
    ? ['', url.slice(basePath.length)]
    : [basePath.slice(1), url.slice(1)];
  if (NOT_PAGES.test(rest)) return false;
  const up = '../'.repeat(rest.split('?')[0].split('/').length - 1) || './';
  void reply.header('cache-control', 'no-store').redirect(`${up}${root}#/${rest.replace(ESCAPED_HASH, '')}`);
  return true;
}
