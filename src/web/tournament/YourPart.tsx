import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { TournamentView } from '../../api/tournaments.ts';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { clockFace } from '../room/clock-face.ts';
import { roomHref } from '../routes.ts';
import type { TextKey } from '../text/catalog.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Podium } from '../ui/Podium.tsx';
import { Problem } from '../ui/States.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import { useSecondsLeft } from '../ui/use-seconds-left.ts';
import { useEntrantName } from './Pairings.tsx';
import styles from './Tournament.module.css';
import type { Followed } from './use-tournament.ts';

/** Matches that had begun may still be on. */
function timeIsUp({ endsAt = Infinity, now }: TournamentView): boolean {
  return now >= endsAt;
}

/** What the viewer should know, or do, next. */
function adviceOf(view: TournamentView): TextKey<'tournament'> {
  const { phase, format, me, entrants } = view;
  const status = entrants.find(({ number }) => number === me.entrant)?.status;
  if (phase === 'ended') return 'isOver';
  if (me.room) return 'yourMatch';
  if (timeIsUp(view)) return 'lastMatches';
  if (status === 'out') return 'youAreOut';
  if (status === 'paused') return 'youPaused';
  if (status !== 'in') return phase === 'running' && format === 'knockout' ? 'watchOnly' : `${format}Help`;
  return phase === 'open' ? 'youAreIn' : format === 'league' ? 'pickOpponent' : 'nextComing';
}

function TimeLeft({ view: { format, endsAt, now }, at }: Followed): ReactNode {
  const t = useText('tournament');
  const language = useLanguage();
  const seconds = useSecondsLeft(format === 'arena' && endsAt ? at + endsAt - now : undefined);
  if (seconds !== undefined) return <span role="timer">{t('left', { time: clockFace(seconds) })}</span>;
  const date =
    endsAt && new Date(endsAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return date && <small>{t('until', { date })}</small>;
}

function Joining({ followed: { act, busy }, label }: { followed: Followed; label: string }): ReactNode {
  const player = usePlayer();
  const [typed, setTyped] = useState('');
  const button = (
    <Button type="submit" variant="primary" aria-busy={busy}>
      {label}
    </Button>
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void act(async (params) => {
          if (!player.current?.name) await player.rename(player.name || typed);
          return player.call('POST api/tournaments/:code/join', { params, body: {} });
        });
      }}
    >
      {player.name ? (
        button
      ) : (
        <NameField value={typed} onChange={({ target }) => setTyped(target.value)}>
          {button}
        </NameField>
      )}
    </form>
  );
}

/** Where a tournament stands, and all that the viewer can do about it. */
export function YourPart({ followed }: { followed: Followed }): ReactNode {
  const t = useText('tournament');
  const player = usePlayer();
  const { view, act, error, stale } = followed;
  const { phase, format, me, entrants, champions, pairings } = view;
  const nameOf = useEntrantName(view);
  const status = entrants.find(({ number }) => number === me.entrant)?.status;
  const isOn = phase !== 'ended';
  const hasTime = isOn && !timeIsUp(view);
  const mayJoin = hasTime && status !== 'in' && (phase === 'open' || format !== 'knockout');
  const placed = entrants.map(({ number, rank }) => ({
    key: number,
    place: rank,
    name: <bdi>{nameOf(number)}</bdi>,
  }));
  const opponent = pairings
    .find(({ room }) => room && room === me.room)
    ?.sides.find((side) => side !== me.entrant);
  const number = String(me.entrant);
  const advice = useRef<HTMLParagraphElement>(null);
  const lastStatus = useRef(status);
  // The button that changed the status has gone, and the keyboard's place with it.
  useEffect(() => {
    if (status !== lastStatus.current && document.activeElement === document.body)
      advice.current?.focus({ preventScroll: true });
    lastStatus.current = status;
  }, [status]);
  return (
    <Panel title={t(phase)} aside={phase === 'running' && <TimeLeft {...followed} />}>
      {champions.length > 0 && <Podium label={t('standings')} placed={placed} />}
      <p ref={advice} role="status" tabIndex={-1}>
        {stale
          ? t('stale')
          : champions.length === 1
            ? t('champion', { name: nameOf(champions[0]) })
            : t(adviceOf(view), { name: opponent ? nameOf(opponent) : '' })}
      </p>
      {/* Each status has other buttons in the same places, and a double tap on Join must not withdraw. */}
      <div key={status} className={styles.actions} data-tap-guard>
        {me.room && (
          <LinkButton variant="primary" href={roomHref(me.room)}>
            {t('goPlay')}
          </LinkButton>
        )}
        {mayJoin && <Joining followed={followed} label={t(status ? 'rejoin' : 'join')} />}
        {me.organiser && phase === 'open' && (
          <SureButton
            risky
            variant="accent"
            disabled={entrants.length < 2}
            onConfirm={() => act((params) => player.call('POST api/tournaments/:code/start', { params }))}
          >
            {t('start')}
          </SureButton>
        )}
        {phase === 'running' && hasTime && format === 'arena' && status === 'in' && (
          <Button
            onClick={() =>
              act((params) =>
                player.call('POST api/tournaments/:code/join', { params, body: { paused: true } }),
              )
            }
          >
            {t('pause')}
          </Button>
        )}
        {isOn && (status === 'in' || status === 'paused') && (
          <SureButton
            small
            variant="quiet"
            risky={phase === 'running'}
            onConfirm={() =>
              act(({ code }) =>
                player.call('DELETE api/tournaments/:code/entrants/:number', { params: { code, number } }),
              )
            }
          >
            {t('withdraw')}
          </SureButton>
        )}
        {me.organiser && isOn && (
          <SureButton
            small
            risky
            variant="quiet"
            onConfirm={() => act((params) => player.call('POST api/tournaments/:code/end', { params }))}
          >
            {t(phase === 'open' ? 'cancel' : 'end')}
          </SureButton>
        )}
      </div>
      <Problem error={error} />
    </Panel>
  );
}
