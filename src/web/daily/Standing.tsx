import { type ReactNode, useRef, useState } from 'react';
import type { RunReceipt, Ticket } from '../../api/answers.ts';
import { beats } from '../../client/bests.ts';
import { leadingFigure, rankedText } from '../../client/figures.ts';
import { isScoreless, type RunOutcome, type RunRival } from '../play/runs.ts';
import { useOutbox, usePlayer } from '../player/context.tsx';
import { NameForm } from '../player/NameForm.tsx';
import { replayHref } from '../routes.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { Button } from '../ui/Button.tsx';
import styles from './Daily.module.css';
import { boardHref } from './links.ts';

/** The results card's word on how a run did against its ghost, and what the server made of it. */
export function Standing({ outcome }: { outcome: RunOutcome }): ReactNode {
  const t = useText('daily', 'today');
  const errorText = useErrorText();
  const outbox = useOutbox();
  const { ticket, ghost, noTicket } = outcome.plan;
  const delivery = ticket && outbox.deliveries.get(ticket.ticket);
  if (noTicket !== undefined) {
    return <p className={styles.standing}>{t('noTicket', { cause: errorText(noTicket) })}</p>;
  }
  if (!ticket || !delivery) return null;

  return (
    <>
      {ghost && <Verdict outcome={outcome} ghost={ghost} />}
      <div className={styles.standing} role="status">
        {delivery.status === 'sending' && <p>{t('verifying')}</p>}
        {delivery.status === 'refused' && <p>{t('refused', { cause: errorText(delivery.error) })}</p>}
        {delivery.status === 'waiting' && (
          <>
            <p>{t(outbox.lasting ? 'waiting' : 'waitingHere')}</p>
            <Button small onClick={outbox.flush}>
              {t('sendNow')}
            </Button>
          </>
        )}
        {delivery.status === 'verified' && (
          <Verified ticket={ticket} receipt={delivery.receipt} scoreless={isScoreless(outcome)} />
        )}
      </div>
      {delivery.status === 'verified' && delivery.receipt.rank !== null && !isScoreless(outcome) && (
        <NameOffer />
      )}
    </>
  );
}

function Verdict({ outcome, ghost }: { outcome: RunOutcome; ghost: RunRival }): ReactNode {
  const t = useText('daily', 'today');
  const language = useLanguage();
  const [{ name, result }] = ghost.replay.seats;
  const lost = beats(outcome.rankBy, result, outcome);
  const verdict = beats(outcome.rankBy, outcome, result) ? 'beatGhost' : lost ? 'lostToGhost' : 'tiedGhost';
  // The marks keep a right-to-left name from reordering the sentence around it.
  const rival = ghost.isOwnBest ? t('yourGhost') : `\u2068${name || t('nameless')}\u2069`;
  const figure = rankedText(ghost.Game, leadingFigure(outcome.rankBy, result), result, language);
  return (
    <p className={styles.verdict}>
      {t(verdict, { rival })} <small>{t('ghostHad', { figure })}</small>
    </p>
  );
}

interface VerifiedProps {
  readonly ticket: Ticket;
  readonly receipt: RunReceipt;
  readonly scoreless: boolean;
}

function Verified({ ticket, receipt, scoreless }: VerifiedProps): ReactNode {
  const t = useText('daily', 'today');
  const { rank, players, best, streak, late } = receipt;
  const { game, board, mode, day, practice, triesLeft } = ticket;
  const notes = [
    t(board),
    rank !== null && !scoreless && t(best ? 'bestHere' : 'bestStands'),
    streak && `${t('streak')}\u00a0${streak.current}`,
    !practice && !late && triesLeft !== undefined && t('triesLeft', { tries: triesLeft }),
  ];
  return (
    <>
      <p className={styles.verified}>✓ {t('verified')}</p>
      {rank === null ? (
        <p>{t(practice ? `practice-${practice}` : late ? 'tooLate' : 'winToRank')}</p>
      ) : scoreless ? (
        <p>{t('noScore')}</p>
      ) : (
        <strong>{t('rankOf', { rank, players })}</strong>
      )}
      {!practice && <p>{notes.filter(Boolean).join(' · ')}</p>}
      <p className={styles.links}>
        <a href={replayHref(receipt.id)}>{t('watchReplay')}</a>
        <a href={boardHref(game, { board, mode, day })}>{t('board')}</a>
      </p>
    </>
  );
}

/** Asks a player who has just reached a board for a name, if they have none. */
function NameOffer(): ReactNode {
  const t = useText('daily', 'today');
  const player = usePlayer();
  const offer = useRef<HTMLDivElement>(null);
  const [nameless] = useState(!player.current?.name);
  if (!nameless) return null;
  return (
    <div ref={offer}>
      <p className={styles.note}>{t('askName')}</p>
      {/* Back to the card, so that the restart key restarts and is not typed. */}
      <NameForm
        name={player.name}
        onSaved={() => offer.current?.closest<HTMLElement>('[tabindex]')?.focus()}
      />
    </div>
  );
}
