import { ByteReader, ByteWriter } from '../../../engine/bytes.ts';
import type { Mail } from '../runner.ts';
import { LetterForms } from './letter-forms.ts';
import type { MailUpdate, MatchUpdate } from './messages.ts';
import { readUpdates, writeUpdates } from './messages.ts';

/** All of a match's mail. It is kept packed, since a long match of many seats would otherwise fill the heap. */
export class MailLog {
  readonly forms = new LetterForms();
  private readonly log = new ByteWriter();

  /** Keeps some mail, and gives the updates that tell of it. */
  add(seat: number, mail: Mail): MatchUpdate[] {
    const updates = this.forms.tell(seat, mail);
    writeUpdates(this.log, updates);
    return updates;
  }

  /** Keeps an entry of a journal, and gives the mail in it. */
  recall(update: MailUpdate): Mail {
    writeUpdates(this.log, [update]);
    return this.forms.read(update);
  }

  recallForm(update: Extract<MatchUpdate, { kind: 'form' }>): void {
    writeUpdates(this.log, [update]);
    this.forms.learn(update.form);
  }

  /** Every update about mail so far. */
  history(): MatchUpdate[] {
    return readUpdates(new ByteReader(this.log.written()));
  }

  /** What each seat has been sent, in order. */
  bySeat(seats: number): Mail[][] {
    const mail = Array.from({ length: seats }, (): Mail[] => []);
    for (const update of this.history())
      if (update.kind === 'mail' || update.kind === 'letter') mail[update.seat].push(this.forms.read(update));
    return mail;
  }
}
