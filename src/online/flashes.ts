import type { Flash } from '../engine/arcade.ts';
import type { Mail } from '../engine/runner.ts';
import type { News } from './protocol.ts';

/** Past this many, as in a game that words every flash anew, they are told in full each time. */
const MOST_NUMBERED = 100;

/** A flash has words in every language, and is most of a letter's bytes. So a match tells each once, and then by number. */
export class Flashes {
  private readonly known: Flash[] = [];
  private readonly numbers = new Map<string, number>();

  /** The news that tells of some mail, after any that it needs first. */
  tell(seat: number, mail: Mail): News[] {
    if (mail.kind !== 'letter' || !mail.flash) return [{ kind: 'mail', seat, mail }];
    const { flash, ...plain } = mail;
    const number = this.numbers.get(JSON.stringify(flash));
    if (number !== undefined) return [{ kind: 'mail', seat, mail: plain, flash: number }];
    if (this.known.length === MOST_NUMBERED) return [{ kind: 'mail', seat, mail }];
    this.learn(flash);
    return [{ kind: 'flash', flash }, ...this.tell(seat, mail)];
  }

  learn(flash: Flash): void {
    this.numbers.set(JSON.stringify(flash), this.known.push(flash) - 1);
  }

  read({ mail, flash }: Extract<News, { kind: 'mail' }>): Mail {
    return flash === undefined || mail.kind !== 'letter' ? mail : { ...mail, flash: this.known[flash] };
  }
}
