import { ByteReader, ByteWriter } from '../../../engine/bytes.ts';
import type { Mail } from '../runner.ts';
import { LetterForms } from './letter-forms.ts';
import type { MailUpdate, MatchUpdate } from './messages.ts';
import { readUpdates, writeUpdates } from './messages.ts';

/** All of a match's mail. It is kept packed, since a long match of many seats would otherwise fill the heap. */
export class MailLog {
  private readonly forms = new LetterForms();
  private readonly log = new ByteWriter();

  /** Keeps some mail, and gives the news that tells of it. */
  add(seat: number, mail: Mail): MatchUpdate[] {
    const news = this.forms.tell(seat, mail);
    writeUpdates(this.log, news);
    return news;
  }

  /** Keeps an entry of a journal, and gives the mail in it. */
  recall(news: MailUpdate | Extract<MatchUpdate, { kind: 'form' }>): Mail | undefined {
    writeUpdates(this.log, [news]);
    if (news.kind !== 'form') return this.forms.read(news);
    this.forms.learn(news.form);
    return undefined;
  }

  /** All the news of mail so far. */
  history(): MatchUpdate[] {
    return readUpdates(new ByteReader(this.log.written()));
  }

  /** What each seat has been sent, in order. */
  bySeat(seats: number): Mail[][] {
    const mail = Array.from({ length: seats }, (): Mail[] => []);
    for (const news of this.history())
      if (news.kind === 'mail' || news.kind === 'letter') mail[news.seat].push(this.forms.read(news));
    return mail;
  }
}
