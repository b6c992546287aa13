// Parts of a list that spans many games. Each fetches its game, which alone knows its modes and tick rate.
import type { ReactNode } from 'react';
import type { RankBy } from '../../api/answers.ts';
import type { Best } from '../../client/bests.ts';
import { leadingFigure, numberText, rankedText } from '../../client/figures.ts';
import { useGame, useGameTitle } from '../game/catalog.tsx';
import { modeOf, rankByOf } from '../play/choice.ts';
import { useLanguage, useTranslate } from '../text/language.tsx';

interface Played {
  readonly game: string;
  readonly mode?: string;
}

/** The name of a game and its mode, such as "Blocks · Sprint". */
export function GameName({ game, mode }: Played): ReactNode {
  const say = useTranslate();
  const title = say(useGameTitle(game));
  return mode ? <WithMode game={game} mode={mode} title={title} /> : title;
}

function WithMode({ game, mode, title }: Played & { title: string }): ReactNode {
  const say = useTranslate();
  const loaded = useGame(game);
  const found = loaded.status === 'ready' ? modeOf(loaded.value, { mode }) : undefined;
  return `${title} · ${found && found.id === mode ? say(found.title) : mode}`;
}

interface Props extends Played {
  readonly result: Best & { readonly won?: boolean };
  /** Default: as the mode and the result have it. */
  readonly rankBy?: RankBy;
}

/** A result's score, or in a race its time. */
export function Figure({ game, mode, result, rankBy }: Props): ReactNode {
  const language = useLanguage();
  const loaded = useGame(game);
  if (loaded.status === 'loading') return null;
  // A game that has left the arcade still has its scores.
  if (loaded.status === 'failed') return numberText(result.score, language);
  const Game = loaded.value;
  return rankedText(Game, rankBy ?? leadingFigure(rankByOf(Game, { mode }), result), result, language);
}
