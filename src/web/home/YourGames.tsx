import { type ReactNode, useEffect, useId, useState } from 'react';
import type { WaitingGame } from '../../api/answers.ts';
import { useGameTitle } from '../game/catalog.tsx';
import { usePlayer } from '../player/context.tsx';
import { roomHref } from '../routes.ts';
import { useTitle } from '../shell/title.ts';
import { useTurnTitle } from '../shell/turn-title.ts';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import styles from './YourGames.module.css';

const REFRESH_MS = 10_000;
/** A hidden page asks only for the sake of its title, and so less often. */
const HIDDEN_REFRESH_MS = 30_000;
const UNITS = [
  ['day', 24 * 60 * 60_000],
  ['hour', 60 * 60_000],
  ['minute', 60_000],
] as const;

/** Asked for again now and then, and whenever the player comes back. The last list stays while the server is away. */
function useWaitingGames(): readonly WaitingGame[] {
  const player = usePlayer();
  const [games, setGames] = useState<readonly WaitingGame[]>([]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asks = 0;
    const refresh = async (): Promise<void> => {
      const ask = ++asks;
      clearTimeout(timer);
      const answer = await player.look('GET api/players/me/games').catch(() => undefined);
      if (signal.aborted || ask !== asks) return;
      if (answer) setGames(answer);
      timer = setTimeout(refresh, document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
    };
    void refresh();
    document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
    addEventListener('online', refresh, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [player]);
  return games;
}

/** Such as "3 days ago". Nothing, within the first minute. */
function ago(time: number, language: string): string | undefined {
  const passed = Date.now() - time;
  const unit = UNITS.find(([, length]) => passed >= length);
  return unit && new Intl.RelativeTimeFormat(language).format(-Math.floor(passed / unit[1]), unit[0]);
}

function Entry({ code, game, yourTurn, rivals, movedAt }: WaitingGame): ReactNode {
  const t = useText('waiting');
  const nameless = useText('today')('nameless');
  const language = useLanguage();
  const title = useTranslate()(useGameTitle(game));
  const namesOf = (some: WaitingGame['rivals']): string =>
    new Intl.ListFormat(language).format(some.map(({ name }) => name ?? nameless));
  return (
    <li>
      <a className={classes(styles.game, yourTurn && styles.yours)} href={roomHref(code)}>
        <h3>{title}</h3>
        <strong>
          {yourTurn
            ? t('yourTurn')
            : t('theirTurn', { names: namesOf(rivals.filter(({ awaited }) => awaited)) })}
        </strong>
        <span>{rivals.length > 0 ? t('against', { names: namesOf(rivals) }) : t('noRival')}</span>
        <small>{ago(movedAt, language)}</small>
      </a>
    </li>
  );
}

function List({ games }: { games: readonly WaitingGame[] }): ReactNode {
  const t = useText('waiting');
  const id = useId();
  useTitle(useTurnTitle(games.filter(({ yourTurn }) => yourTurn).length));
  return (
    <section className={styles.section} aria-labelledby={id}>
      <h2 id={id}>{t('yourGames')}</h2>
      <ul className={styles.games}>
        {games.map((game) => (
          <Entry key={game.code} {...game} />
        ))}
      </ul>
    </section>
  );
}

/** The player's unfinished games that have no clocks. Its words are fetched only if there are any. */
export default function YourGames(): ReactNode {
  const games = useWaitingGames();
  return games.length > 0 && <List games={games} />;
}
