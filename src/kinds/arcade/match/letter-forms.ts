import type { Mail } from '../runner.ts';
import type { LetterForm, MailUpdate, MatchUpdate } from './messages.ts';

/** Past this many, as in a game that words every flash anew, letters are told in full. */
const MOST_NUMBERED = 100;

/** A letter's type and flash are most of its bytes. So a match tells each such form once, and then by number. */
export class LetterForms {
  private readonly known: LetterForm[] = [];
  private readonly numbers = new Map<string, number>();

  /** The update that tells of some mail, after any that it needs first. */
  tell(seat: number, mail: Mail): MatchUpdate[] {
    if (mail.kind !== 'letter') return [{ kind: 'mail', seat, mail }];
    const { tick, letter, flash } = mail;
    const form = { type: letter.type, flash };
    const number = this.numbers.get(JSON.stringify(form));
    if (number !== undefined)
      return [{ kind: 'letter', seat, tick, from: letter.from, form: number, data: letter.data }];
    if (this.known.length === MOST_NUMBERED) return [{ kind: 'mail', seat, mail }];
    this.learn(form);
    return [{ kind: 'form', form }, ...this.tell(seat, mail)];
  }

  /** What a page must hear before it can read any more letters. */
  history(): MatchUpdate[] {
    return this.known.map((form) => ({ kind: 'form', form }));
  }

  learn(form: LetterForm): void {
    this.numbers.set(JSON.stringify(form), this.known.push(form) - 1);
  }

  read(update: MailUpdate): Mail {
    if (update.kind === 'mail') return update.mail;
    const { tick, from, data } = update;
    const { type, flash } = this.known[update.form];
    const letter = data === undefined ? { from, type } : { from, type, data };
    return flash ? { kind: 'letter', tick, letter, flash } : { kind: 'letter', tick, letter };
  }
}
