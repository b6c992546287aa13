import type { Credentials, Ticket, Today } from '../../api/answers.ts';
import type { TicketRequest } from '../../api/requests.ts';
import type { LocalPlayer } from '../player/player.ts';

/** How long a ticket that was fetched ahead is used for. */
const SPARE_MS = 30 * 60_000;

export interface IssuedTicket {
  readonly ticket: Ticket;
  readonly holder: Credentials;
  /** With a ticket for today's challenge. */
  readonly today?: Today;
}

interface Spare {
  /** Its request, and which of the page's players made it, as JSON. */
  readonly key: string;
  readonly issued: Promise<IssuedTicket>;
  /** By this device's clock, which is trusted only to measure a while. */
  goodUntil: number;
}

/** Holds the next run's ticket, fetched ahead of time so that a restart never waits for the network. */
export class TicketPrefetcher {
  private readonly player: Pick<LocalPlayer, 'request' | 'look' | 'switches'>;
  private readonly now: () => number;
  private spare: Spare | undefined;

  constructor(player: Pick<LocalPlayer, 'request' | 'look' | 'switches'>, now: () => number = Date.now) {
    this.player = player;
    this.now = now;
  }

  /** The ticket for the next run. It is the same one until it is dropped, or something else is asked for. */
  next(request: TicketRequest): Promise<IssuedTicket> {
    const key = JSON.stringify([request, this.player.switches]);
    const askedAt = this.now();
    if (this.spare?.key === key && askedAt < this.spare.goodUntil) return this.spare.issued;

    const spare: Spare = { key, issued: this.fetch(request), goodUntil: askedAt + SPARE_MS };
    spare.issued.then(
      ({ ticket, today }) => {
        if (!today) return;
        // Yesterday's ticket would start yesterday's challenge.
        const left =
          ticket.day === today.day || ticket.practice === 'past-day' ? today.endsAt - today.now : 0;
        spare.goodUntil = askedAt + Math.min(left, SPARE_MS);
      },
      () => {
        spare.goodUntil = 0;
      },
    );
    this.spare = spare;
    return spare.issued;
  }

  /** The ticket is being played, or is out of date. */
  drop(): void {
    this.spare = undefined;
  }

  private async fetch(request: TicketRequest): Promise<IssuedTicket> {
    const isToday = request.board === 'daily' && !request.day;
    const [{ answer: ticket, caller: holder }, today] = await Promise.all([
      this.player.request('POST api/tickets', { body: request }),
      isToday ? this.player.look('GET api/days/today').catch(() => undefined) : undefined,
    ]);
    return { ticket, holder, today };
  }
}
