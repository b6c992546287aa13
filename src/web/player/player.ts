import { saved } from '../../client/storage.ts';
import type { Credentials } from '../../online/api.ts';
import { Refusal } from '../../online/refusal.ts';
import { parseName } from '../../online/words.ts';
import { type ApiRequest, callApi } from '../api.ts';
import { readTab, writeTab } from '../tab.ts';

const KEY = 'player';

type Identity = {
  readonly token: string;
  readonly name: string;
  /** The name that the server was last given. */
  readonly told: string;
};

function readIdentity(): Identity {
  const { token, name, told } = Object(saved.read(KEY) ?? readTab(KEY));
  return {
    token: typeof token === 'string' && /^[!-~]+$/.test(token) ? token : '',
    name: typeof name === 'string' ? name : '',
    told: typeof told === 'string' ? told : '',
  };
}

function isUnknownToken(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'unauthorized';
}

/** Whoever is at this browser. The server hears of them only when something needs it to. */
export class Player {
  private identity = readIdentity();
  private storageRefused = readTab(KEY) !== undefined;
  private registering?: Promise<string>;
  private readonly listeners = new Set<() => void>();

  /** '' until they have given one. */
  get name(): string {
    return this.identity.name;
  }

  /** Whether the server has heard of them. */
  get known(): boolean {
    return this.identity.token !== '';
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Calls the API as this player. A token that the server no longer knows is replaced, and the call repeated. */
  async call<Answer>(path: string, request: ApiRequest = {}): Promise<Answer> {
    const token = this.identity.token || (await this.register(''));
    try {
      return await callApi(path, { ...request, token });
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
      return callApi(path, { ...request, token: await this.register(token) });
    }
  }

  /** Reads what anyone may read, with this player's own part if they have one. It never registers them. */
  async look<Answer>(path: string): Promise<Answer> {
    try {
      return await callApi(path, { token: this.identity.token });
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
      return callApi(path);
    }
  }

  /** Takes a name as typed, without telling the server yet. Throws a `Refusal` for a bad one. */
  keepName(typed: string): void {
    this.remember({ name: parseName(typed) });
  }

  /** Takes a name as typed, and gives a token that the server knows by it. Throws a `Refusal` for a bad name. */
  async rename(typed: string): Promise<string> {
    this.keepName(typed);
    const { name } = this;
    const known = await this.call<{ name: string }>('api/players/me', { method: 'PATCH', body: { name } });
    // The answer is another name when the host has struck this one.
    return this.remember({ name: this.name === name ? known.name : this.name, told: known.name }).token;
  }

  /** A token that the server knows by this player's name, if they have one. */
  async introduce(): Promise<string> {
    return this.name ? this.rename(this.name) : this.identity.token || this.register('');
  }

  /** Tells the server a name that was only kept here, so that boards show it. */
  async publishName(): Promise<void> {
    if (this.name && this.name !== this.identity.told) await this.rename(this.name);
  }

  /** Becomes the player of a recovery code, or with none, someone who has never been here. */
  become(credentials?: Credentials): void {
    const name = credentials?.name ?? '';
    this.remember({ token: credentials?.token ?? '', name, told: name });
  }

  /** Where storage is refused, each history entry needs its own copy of who this is. */
  readonly carryOver = (): void => {
    if (this.storageRefused) writeTab(KEY, this.identity);
  };

  /** Calls made at once share one registration, or they would be different players. */
  private async register(unknownToken: string): Promise<string> {
    // Another call, or another tab, may have got a token since.
    const { token } = readIdentity();
    if (token && token !== unknownToken) return this.remember({ token }).token;
    this.registering ??= callApi<{ token: string }>('api/players', { body: { name: this.name || undefined } })
      .then((answer) => this.remember({ token: answer.token }).token)
      .finally(() => {
        this.registering = undefined;
      });
    return this.registering;
  }

  private remember(change: Partial<Identity>): Identity {
    this.identity = { ...this.identity, ...change };
    this.storageRefused = !saved.write(KEY, this.identity);
    this.carryOver();
    for (const listener of this.listeners) listener();
    return this.identity;
  }
}
