// A tournament's matches: as a bracket, and as a list.
import { type ReactNode, useState } from 'react';
import type { BoutView, PairingView, TournamentView } from '../../api/tournaments.ts';
import { usePlayer } from '../player/context.tsx';
import { replayHref, roomHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty } from '../ui/States.tsx';
import styles from './Tournament.module.css';
import type { Followed } from './use-tournament.ts';

export function useEntrantName({ entrants }: TournamentView): (number: number) => string {
  const t = useText('tournament');
  return (number) => entrants.find((entrant) => entrant.number === number)?.name ?? t('gone');
}

function Correction({
  followed,
  pairing,
  onClose,
}: {
  followed: Followed;
  pairing: PairingView;
  onClose(): void;
}): ReactNode {
  const t = useText('tournament');
  const player = usePlayer();
  const nameOf = useEntrantName(followed.view);
  const { id, sides } = pairing;
  const isKnockout = followed.view.format === 'knockout';

  function set(winner: number | null | undefined): void {
    onClose();
    void followed.act(({ code }) =>
      winner === undefined
        ? player.call('DELETE api/tournaments/:code/pairings/:id', { params: { code, id } })
        : player.call('PATCH api/tournaments/:code/pairings/:id', { params: { code, id }, body: { winner } }),
    );
  }

  return (
    <Dialog title={t('correct')} onClose={onClose}>
      <div className={styles.form}>
        <p>{t(isKnockout ? 'correctKnockout' : 'correctHelp')}</p>
        {sides.map((side) => (
          <Button key={side} onClick={() => set(side)}>
            {t('won', { name: nameOf(side) })}
          </Button>
        ))}
        {!isKnockout && <Button onClick={() => set(null)}>{t('draw')}</Button>}
        <Button variant="quiet" onClick={() => set(undefined)}>
          {t(followed.view.format === 'arena' ? 'strike' : 'playAgain')}
        </Button>
      </div>
    </Dialog>
  );
}

function Bout({
  followed,
  bout: { sides, winner, pairings },
}: {
  followed: Followed;
  bout: BoutView;
}): ReactNode {
  const t = useText('tournament');
  const nameOf = useEntrantName(followed.view);
  const [correcting, setCorrecting] = useState(false);
  const { me } = followed.view;
  const last = pairings.at(-1);
  const isMine = sides.some((side) => side === me.entrant);
  const outcome = last?.ending === 'played' ? (last.winner ? undefined : 'draw') : last?.ending;
  return (
    <li>
      <div className={classes(styles.bout, isMine && styles.mine)}>
        {sides.map((side, index) => (
          <p
            key={index}
            className={classes(
              side === winner
                ? styles.winner
                : (winner !== undefined || typeof side !== 'number') && styles.beaten,
            )}
          >
            <bdi>{typeof side === 'number' ? nameOf(side) : side === 'nobody' ? t('bye') : '…'}</bdi>
            {side === winner && (
              <span role="img" aria-label={t('winner')}>
                ★
              </span>
            )}
          </p>
        ))}
        {last && (
          <small>
            {outcome && <span>{t(outcome)}</span>}
            {last.room && (
              <a className={styles.live} href={roomHref(last.room, !isMine)}>
                {t(isMine ? 'play' : 'watch')}
              </a>
            )}
            {last.match && <a href={replayHref(last.match)}>{t('replay')}</a>}
            {me.organiser && (
              <button type="button" onClick={() => setCorrecting(true)}>
                {t('correct')}
              </button>
            )}
          </small>
        )}
      </div>
      {correcting && last && (
        <Correction followed={followed} pairing={last} onClose={() => setCorrecting(false)} />
      )}
    </li>
  );
}

export function Bracket({
  followed,
  rounds,
}: {
  followed: Followed;
  rounds: readonly (readonly BoutView[])[];
}): ReactNode {
  const t = useText('tournament');
  const title = ({ length }: readonly BoutView[]): string =>
    length === 1 ? t('final') : length === 2 ? t('semiFinals') : t('roundOf', { count: 2 * length });
  return (
    <Panel title={t('bracket')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div className={styles.bracket} tabIndex={0}>
        {rounds.map((bouts) => (
          <div key={bouts.length} className={styles.round}>
            <h3>{title(bouts)}</h3>
            <ol>
              {bouts.map((bout, slot) => (
                <Bout key={slot} followed={followed} bout={bout} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Panel>
  );
}

/** `only` is an entrant whose matches alone are shown. */
export function PairingList({
  followed,
  only,
  children,
}: {
  followed: Followed;
  only?: number;
  children: ReactNode;
}): ReactNode {
  const t = useText('tournament');
  const pairings = followed.view.pairings.filter(({ sides }) => !only || sides.includes(only));
  return (
    <Panel title={t('matches')} aside={children}>
      {pairings.length === 0 && <Empty>{t('noMatches')}</Empty>}
      <ol className={styles.pairings}>
        {pairings.map((pairing) => (
          <Bout key={pairing.id} followed={followed} bout={{ ...pairing, pairings: [pairing] }} />
        ))}
      </ol>
    </Panel>
  );
}
