import type { Credentials, Resumed } from '../../api/answers.ts';
import type { AnswerOf, RouteName } from '../../api/routes.ts';
import { EMPTY_KEYRING } from '../../room/keyring.ts';
import { Refusal } from '../../room/refusal.ts';
import { parseName } from '../../room/words.ts';
import { type ApiCall, callApi } from '../api.ts';
import { HAS_SERVER } from '../config.ts';
import { type Identity, IdentityStore, mayInherit } from './identity.ts';

interface Answered<Name extends RouteName> {
  readonly answer: AnswerOf<Name>;
  readonly caller: Credentials;
}

function callWith<Name extends RouteName>(
  token: string | undefined,
  [name, request]: ApiCall<Name>,
): Promise<AnswerOf<Name>> {
  return callApi<Name>(...([name, { ...request, token }] as ApiCall<Name>));
}

/**
 * Whoever is at this browser. The server owns who they are and what they are called, and the browser holds only their
 * tokens. The server hears of a new one only when something needs it to.
 */
export class LocalPlayer {
  /** How often the page has passed to another player, here or in another tab. Becoming a player does not count. */
  switches = 0;
  /** Settles once the server has said who this is, or has failed to. */
  readonly ready: Promise<unknown>;
  readonly store: IdentityStore = new IdentityStore();
  private shownId = this.current?.id;
  private registering?: Promise<Credentials>;
  private readonly listeners = new Set<() => void>();

  /** Why a name that they typed for a room was dropped. */
  nameRefusal?: Refusal;

  constructor() {
    this.ready = HAS_SERVER ? this.resume().catch(() => {}) : Promise.resolve();
  }

  /** Undefined while the server knows of none. */
  get current(): Credentials | undefined {
    return this.store.read().player;
  }

  /** Their name, or else one that they have typed for a room, or else ''. */
  get name(): string {
    const { player, typedName } = this.store.read();
    return player?.name ?? typedName ?? '';
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Shows what is stored now. */
  readonly refresh = (): void => {
    const id = this.current?.id;
    if (id !== this.shownId && (this.shownId || !this.registering)) this.switches++;
    this.shownId = id;
    for (const listener of this.listeners) listener();
  };

  /** Asks the server which of the browser's tokens it knows, which also renews their copy in its cookie. */
  async resume(): Promise<Resumed> {
    const inherit = mayInherit() ? (await import('./inherit.ts')).inherit : undefined;
    for (;;) {
      const before = this.store.read();
      const request = { body: before.keyring, token: before.player?.token, cookies: true };
      const answer = await callApi('POST api/players/resume', request);
      // An answer that was overtaken, by a rename or by another tab, would undo that.
      if (JSON.stringify(before) !== JSON.stringify(this.store.read())) continue;
      if (inherit?.(this.store, answer)) continue;
      const { keyring, player, arcade } = answer;
      this.remember({ keyring, player, ...(player && { arcade }), ...(player?.name && { typedName: '' }) });
      return answer;
    }
  }

  /** Calls the API as this player, who is made first if the server knows of none. Also says who that was. */
  async request<Name extends RouteName>(...call: ApiCall<Name>): Promise<Answered<Name>> {
    const callAs = async (caller: Credentials): Promise<Answered<Name>> => ({
      answer: await callWith<Name>(caller.token, call),
      caller,
    });
    await this.ready;
    try {
      return await callAs(this.current ?? (await this.register()));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unauthorized')) throw error;
      return callAs(await this.register());
    }
  }

  async call<Name extends RouteName>(...call: ApiCall<Name>): Promise<AnswerOf<Name>> {
    return (await this.request<Name>(...call)).answer;
  }

  /** Reads what anyone may read, with this player's own part if they have one. It never registers them. */
  async look<Name extends RouteName>(...call: ApiCall<Name>): Promise<AnswerOf<Name>> {
    await this.ready;
    return callWith<Name>(this.current?.token, call);
  }

  /** Holds a first name for the next room, without telling the server. Throws a `Refusal` for a bad one. */
  keepName(typed: string): void {
    const typedName = parseName(typed);
    if (!this.current?.name) this.remember({ typedName });
  }

  /** Only for a name that the person has just submitted. If it fails, nothing is kept to be sent later. */
  async rename(typed: string): Promise<void> {
    const body = { name: parseName(typed) };
    const { answer, caller } = await this.request('PATCH api/players/me', { body });
    // The answer is another name when the host has struck this one.
    if (caller.id === this.current?.id)
      this.remember({ player: { ...caller, name: answer.name }, typedName: '' });
  }

  /** A token to enter a room with. A player who has no name gets the one that they typed for it. */
  async introduce(): Promise<string> {
    const { token, name } = await this.register();
    if (name || !this.name) return token;
    await this.rename(this.name).catch((error) => {
      // Or it would be sent again for ever, and no page would ask for another.
      if (error.code === 'refused-word') {
        this.nameRefusal = error;
        this.remember({ typedName: '' });
      }
      throw error;
    });
    return token;
  }

  remember(change: Partial<Identity>): void {
    this.store.write(change);
    this.refresh();
  }

  /** The player that the server knows, or else a new one. Calls made at once share it, or they would make several. */
  private register(): Promise<Credentials> {
    this.registering ??= this.findOrCreate().finally(() => {
      this.registering = undefined;
    });
    return this.registering;
  }

  private async findOrCreate(): Promise<Credentials> {
    const { player } = await this.resume();
    if (player) return player;
    const made = await callApi('POST api/players', { body: {} });
    // It goes last, so that an earlier player is back as soon as their database is.
    this.remember({ keyring: { ...EMPTY_KEYRING, tokens: [made.token] } });
    // Another tab may have made one first.
    return (await this.resume()).player ?? made;
  }
}
