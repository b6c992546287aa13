import { Allowance } from './allowance.ts';
import type { House, Phrase } from './house-rules.ts';
import { LIMITS } from './limits.ts';
import type { Member, Members } from './members.ts';
import type { Outbox } from './outbox.ts';
import type { ChatLine } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { isScreen } from './screens.ts';
import { allowed, parseChatLine } from './words.ts';

const LINES_PER_SECOND = 1;
const BURST = 8;

/** Mutes go by player id, so that none is shed by leaving, or by coming back under another name. */
export interface SavedChat {
  readonly lines: readonly ChatLine[];
  /** Those whom the host has silenced for everyone. */
  readonly muted: readonly string[];
  /** Whom each player has muted for themselves. */
  readonly ignored: Readonly<Record<string, readonly string[]>>;
}

/** A list with or without one player. */
function toggled(players: readonly string[], { player }: Member, listed: boolean): string[] {
  const others = players.filter((other) => other !== player);
  return listed && player ? [...others, player] : others;
}

export class Chat {
  saved: SavedChat;

  private readonly members: Members;
  private readonly outbox: Outbox;
  private readonly house: House;
  private readonly allowances = new WeakMap<Member, Allowance>();

  constructor(saved: SavedChat, members: Members, outbox: Outbox, house: House) {
    this.house = house;
    // The list of words may have grown since they were said.
    this.saved = { ...saved, lines: saved.lines.filter(({ text }) => !house.refuses(text)) };
    this.members = members;
    this.outbox = outbox;
  }

  /** The lines that the house's rules let anyone read. The others are kept, in case those change back. */
  get shown(): ChatLine[] {
    const { chat } = this.house.rules;
    return this.saved.lines.filter(({ phrase }) => chat === 'on' || (chat === 'phrases' && phrase));
  }

  /** Big screens are not among them: nobody can see who is behind one. */
  private get readers(): number[] {
    return [...this.outbox.audience].filter((id) => !isScreen(id));
  }

  isMuted({ player = '' }: Member): boolean {
    return this.saved.muted.includes(player);
  }

  say(member: Member, said: { readonly text: string } | { readonly phrase: Phrase }, now: number): void {
    const { chat } = this.house.rules;
    if (chat === 'off') throw new Refusal('chat-limited', 'This arcade has no chat.');
    if (chat === 'phrases' && 'text' in said)
      throw new Refusal('chat-limited', "This arcade's chat takes only set phrases.");
    const allowance = this.allowances.get(member) ?? new Allowance(LINES_PER_SECOND, BURST, now);
    this.allowances.set(member, allowance);
    if (!allowance.take(now)) {
      throw new Refusal('too-many', `Chat takes about ${LINES_PER_SECOND} line a second from each person.`);
    }
    if (this.isMuted(member)) throw new Refusal('muted', 'The host has muted you.');
    const phrase = 'phrase' in said ? said.phrase : undefined;
    const text = 'text' in said ? allowed(parseChatLine(said.text), this.house) : '';
    if (!text && !phrase) return;
    const { lines } = this.saved;
    const line = { id: (lines.at(-1)?.id ?? 0) + 1, member: member.id, name: member.name, text, phrase };
    this.change({ lines: [...lines, line].slice(-LIMITS.chatLines) });
    this.outbox.tell(this.readers, { type: 'chat', line });
  }

  mute(member: Member, muted: boolean): void {
    this.change({ muted: toggled(this.saved.muted, member, muted) });
    this.outbox.noteChange();
  }

  ignore({ player = '' }: Member, other: Member, on: boolean): void {
    const { ignored } = this.saved;
    this.change({ ignored: { ...ignored, [player]: toggled(ignored[player] ?? [], other, on) } });
    this.tellIgnored(player);
  }

  /** Tells a player, and those who have muted them, which members they have muted. */
  tellIgnored(about: string = ''): void {
    for (const { id, player = '' } of this.members.people) {
      const ignored = this.saved.ignored[player];
      if (!ignored || (player !== about && !ignored.includes(about))) continue;
      const members = this.members.known.filter((other) => ignored.includes(other.player ?? ''));
      this.outbox.tell(id, { type: 'ignored', members: members.map((other) => other.id) });
    }
  }

  /** Takes back one player's lines, and any whose writer is forgotten, since those could never be taken back later. */
  withdraw(player?: string): void {
    const writers = new Set(
      this.members.known.flatMap((member) => (member.player === player ? [] : member.id)),
    );
    const lines = this.saved.lines.filter(({ member }) => writers.has(member));
    if (lines.length === this.saved.lines.length) return;
    this.change({ lines });
    this.tellLog();
  }

  tellLog(): void {
    this.outbox.tell(this.readers, { type: 'chatLog', chat: this.shown });
  }

  private change(changes: Partial<SavedChat>): void {
    this.saved = { ...this.saved, ...changes };
    this.outbox.changed = true;
  }
}
