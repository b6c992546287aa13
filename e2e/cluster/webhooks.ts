// A receiver of webhooks on loopback, for the tests of one file.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeEach } from 'vitest';

/** Gives the flags that send an arcade's events here, and the ids of the deliveries of each match and tournament. */
export async function receiveWebhooks() {
  const deliveries = new Map<string, Set<string>>();
  const server = createServer(async (request, response) => {
    // A kill may cut a request short.
    const { data } = await json(request).catch(() => ({}));
    const subject = data?.id ?? data?.code;
    if (subject)
      deliveries.set(subject, (deliveries.get(subject) ?? new Set()).add(request.headers['webhook-id']));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'coinop-'));
  const webhook = {
    url: `http://127.0.0.1:${server.address().port}/`,
    secret: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
    events: ['match.ended', 'tournament.ended'],
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ webhooks: [webhook] }));
  beforeEach(() => deliveries.clear());
  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { flags: ['--config', join(folder, 'config.json')], deliveries };
}
