import { type ReactNode, useEffect, useState } from 'react';
import { GameName } from '../boards/Figure.tsx';
import sheet from '../boards/Sheet.module.css';
import { useGameInfo } from '../game/catalog.tsx';
import { Invitation } from '../room/lobby/Invite.tsx';
import { playHref, tournamentHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useTitle } from '../shell/title.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Loaded } from '../ui/States.tsx';
import { Entrants } from './Entrants.tsx';
import { lengthText } from './length.ts';
import { Bracket, PairingList, useEntrantName } from './Pairings.tsx';
import styles from './Tournament.module.css';
import { sendToRoom, useWayBack } from './to-tournament.ts';
import { type Followed, useTournament } from './use-tournament.ts';
import { YourPart } from './YourPart.tsx';

interface Props {
  readonly followed: Followed;
  readonly watch: boolean;
  /** The entrant whose matches alone are listed. */
  readonly only?: number;
  onOnly(entrant: number | undefined): void;
}

function Shown({ followed, watch, only, onOnly }: Props): ReactNode {
  const t = useText('tournament');
  const { code, title, game, format, phase, organiser, rounds, minutes, entrants, me } = followed.view;
  const language = useLanguage();
  const nameOf = useEntrantName(followed.view);
  const isShown = Boolean(useGameInfo(game));
  const heading = title || t('untitled', { code });
  useTitle(heading);
  // In a league, a match is an invitation.
  const room = watch || format === 'league' ? undefined : me.room;
  useEffect(() => {
    if (room) sendToRoom(room);
  }, [room]);

  return (
    <div className={`${sheet.sheet} ${styles.page}`}>
      <h1>
        <bdi>{heading}</bdi>
      </h1>
      <p className={sheet.note}>
        <a href={isShown ? playHref(game) : undefined} target="_blank" rel="noopener">
          <GameName game={game} />
        </a>
        {` · ${t(format)}`}
        {format !== 'knockout' && minutes && ` · ${lengthText(minutes, language)}`}
        {organiser && ` · ${t('by', { name: organiser })}`}
      </p>
      <div className={styles.columns}>
        <YourPart followed={followed} />
        {phase !== 'ended' && !rounds && (
          <Invitation code={code} href={tournamentHref(code)} preview={['tournament', game]} />
        )}
      </div>
      {rounds && <Bracket followed={followed} rounds={rounds} />}
      <div className={styles.columns}>
        <Entrants followed={followed} />
        {!rounds && phase !== 'open' && (
          <PairingList followed={followed} only={only}>
            <select
              aria-label={t('whose')}
              value={only ?? 0}
              onChange={({ target }) => onOnly(Number(target.value) || undefined)}
            >
              <option value={0}>{t('latest')}</option>
              {entrants
                .toSorted((a, b) => a.number - b.number)
                .map(({ number }) => (
                  <option key={number} value={number}>
                    {nameOf(number)}
                  </option>
                ))}
            </select>
          </PairingList>
        )}
      </div>
    </div>
  );
}

/** `#/tournament/<CODE>`: where people enter a tournament, follow it, and are sent to their matches. */
export default function TournamentPage({ code, watch }: { code: string; watch: boolean }): ReactNode {
  const [only, setOnly] = useState<number>();
  useWayBack(code, watch);
  return (
    <Page>
      <Loaded alone from={useTournament(code, only)}>
        {(followed) => <Shown followed={followed} watch={watch} only={only} onOnly={setOnly} />}
      </Loaded>
    </Page>
  );
}
