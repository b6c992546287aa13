// Serves the workbench page, and tells it of each new build. The games are played in the page.
import type { ServerResponse } from 'node:http';
import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { z } from 'zod';
import { gameEntries } from '../server/game-files.ts';
import { packageFile } from '../server/package-files.ts';
import { traceError, troubleText } from './dev-troubles.ts';
import { Watcher } from './dev-watcher.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8090;
/** Any other name is another site's, made to point at this machine to read the maker's source. */
const OWN_NAMES = [HOST, 'localhost'];
const THROWN = z.object({ message: z.string(), stack: z.string() });

async function listen(app: FastifyInstance, port: number | undefined): Promise<string> {
  try {
    return `${await app.listen({ host: HOST, port: port ?? DEFAULT_PORT })}/`;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port === undefined) return listen(app, 0);
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  }
}

/** Watches the games at a path, and gives the page's address. It runs until the process ends. */
export async function openWorkbench(path: string, port: number | undefined): Promise<string> {
  const entries = await gameEntries(path);
  if (entries.length === 0) {
    throw new Error(`There is no game in ${path}. Start one with: coinop new NAME`);
  }
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse): void => void page.write(`data: ${JSON.stringify(watcher.builds)}\n\n`);
  const watcher: Watcher = new Watcher(entries, ({ file, trouble }) => {
    if (trouble) console.error(`${file} does not load.\n${troubleText(trouble)}`);
    else console.log(`Built ${file}`);
    for (const page of pages) tell(page);
  });

  const app = Fastify();
  app.addHook('onRequest', async ({ hostname }, reply) => {
    if (!OWN_NAMES.includes(hostname)) await reply.code(403).send(`The workbench answers only at ${HOST}.`);
  });
  app.get('/builds', (_request, reply) => {
    const page = reply.hijack().raw.writeHead(200, { 'content-type': 'text/event-stream' });
    pages.add(page.on('close', () => pages.delete(page)));
    tell(page);
  });
  app.get<{ Params: { hash: string } }>(
    '/bundles/:hash(^[0-9a-f]+).js',
    async ({ params: { hash } }, reply) => {
      const bundle = watcher.bundles.get(hash);
      if (!bundle) return reply.callNotFound();
      const map = `data:application/json;base64,${Buffer.from(bundle.map).toString('base64')}`;
      return reply
        .type('text/javascript; charset=utf-8')
        .send(`${bundle.source}\n//# sourceMappingURL=${map}`);
    },
  );
  app.post('/trace', async ({ body }, reply) => {
    const thrown = THROWN.safeParse(body);
    if (!thrown.success) return reply.code(400).send('Send an error, as {message, stack}.');
    const trouble = traceError(thrown.data, watcher.bundles);
    console.error(troubleText(trouble));
    return trouble;
  });
  await app.register(fastifyStatic, { root: packageFile('dist/workbench') });

  const url = await listen(app, port);
  await watcher.start();
  return url;
}
