// Where events go: to a webhook, or to the listeners of the host's program.
import { createHash } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import type { Settings } from '../settings.ts';
import { chatBody } from './chat-bodies.ts';
import { type ArcadeEvent, type ArcadeEvents, EVENT_NAMES, type EventName } from './events.ts';

export interface Target {
  /** The same in every process, and after a restart. It tells nothing of an address, which may be a secret. */
  readonly id: string;
  /** For the log. */
  readonly name: string;
  wants(type: EventName): boolean;
  /** Rejects, with a message that is fit for the log, if it should be tried again. */
  send(event: ArcadeEvent, delivery: string, signal: AbortSignal): Promise<void>;
}

export function webhookTarget(
  { url, secret, events, format }: Settings['webhooks'][number],
  index: number,
): Target {
  const signer = secret && new Webhook(secret);
  return {
    id: createHash('sha256').update(`${url} ${format}`).digest('hex').slice(0, 12),
    name: `webhooks.${index}`,
    wants: (type) => events.includes(type),
    async send(event, id, signal): Promise<void> {
      const payload = format ? chatBody(format, event) : event;
      if (!payload) return;
      const [body, now] = [JSON.stringify(payload), new Date()];
      const headers = new Headers({ 'content-type': 'application/json', 'webhook-id': id });
      headers.set('webhook-timestamp', String(Math.floor(now.getTime() / 1000)));
      if (signer) headers.set('webhook-signature', signer.sign(id, now, body));
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch(
        (error) => {
          throw new Error(`it could not be reached (${error.cause?.code ?? error.name})`);
        },
      );
      await response.body?.cancel();
      if (!response.ok) throw new Error(`it answered ${response.status}`);
    },
  };
}

export type Listener<Name extends EventName> = (data: ArcadeEvents[Name]) => unknown;

/** The listeners of `arcade.on`. One that throws is logged, and is not told again. */
export class Listeners implements Target {
  readonly id = 'program';
  readonly name = 'arcade.on';
  private readonly listeners = new Set<{ readonly type: EventName; listener(data: never): unknown }>();
  private readonly onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  add<Name extends EventName>(type: Name, listener: Listener<Name>): () => void {
    if (!EVENT_NAMES.includes(type))
      throw new TypeError(`There is no event "${type}", only ${EVENT_NAMES.join(', ')}.`);
    const entry = { type, listener };
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  }

  wants(type: EventName): boolean {
    return [...this.listeners].some((entry) => entry.type === type);
  }

  async send({ type, data }: ArcadeEvent): Promise<void> {
    // None is waited for, so that a slow one holds up neither the others nor a stop.
    for (const entry of [...this.listeners].filter((each) => each.type === type))
      Promise.resolve(data as never)
        .then(entry.listener)
        .catch(this.onError);
  }
}
