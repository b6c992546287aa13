import { saved } from '../../client/storage.ts';
import { Refusal } from '../../online/refusal.ts';
import { parseName } from '../../online/words.ts';
import { type ApiRequest, callApi } from '../api.ts';
import { readTab, writeTab } from '../tab.ts';

const KEY = 'player';

type Identity = { readonly token: string; readonly name: string };

function readIdentity(): Identity {
  const { token, name } = Object(saved.read(KEY) ?? readTab(KEY));
  return {
    token: typeof token === 'string' && /^[!-~]+$/.test(token) ? token : '',
    name: typeof name === 'string' ? name : '',
  };
}

/** Whoever is at this browser. The server hears of them only when something needs it to. */
export class Player {
  private identity = readIdentity();
  private registering?: Promise<string>;
  private readonly listeners = new Set<() => void>();

  /** '' until they have given one. */
  get name(): string {
    return this.identity.name;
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
      if (!(error instanceof Refusal && error.code === 'unauthorized')) throw error;
      return callApi(path, { ...request, token: await this.register(token) });
    }
  }

  /** Takes a name as typed, without telling the server yet. Throws a `Refusal` for a bad one. */
  keepName(typed: string): void {
    this.remember({ name: parseName(typed) });
  }

  /** Takes a name as typed, and gives a token that the server knows by it. Throws a `Refusal` for a bad name. */
  async rename(typed: string): Promise<string> {
    this.keepName(typed);
    await this.call('api/players/me', { method: 'PATCH', body: { name: this.name } });
    // Where storage is refused, each history entry needs its own copy.
    return this.remember({}).token;
  }

  /** A token that the server knows by this player's name, if they have one. */
  async introduce(): Promise<string> {
    return this.name ? this.rename(this.name) : this.identity.token || this.register('');
  }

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
    if (!saved.write(KEY, this.identity)) writeTab(KEY, this.identity);
    for (const listener of this.listeners) listener();
    return this.identity;
  }
}
