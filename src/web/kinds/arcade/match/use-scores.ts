import { useEffect, useState } from 'react';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { liveStanding } from '../../../../kinds/arcade/match/places.ts';
import type { Standing } from '../../../../kinds/realtime/standing.ts';
import { isCrowded } from './crowd.ts';

/** Slowly enough to be read, and in a crowd to spare the page a hundred changes a frame. */
const EVERY_MS = { few: 300, crowd: 1000 };

interface Scores {
  readonly scores: readonly number[];
  /** The player's own, while they have rivals and no place yet. */
  readonly standing?: Standing;
}

function read({ Game, boards, setup, seat }: ArcadeMirror): Scores {
  const seats = boards.map(({ game, ending, place }, number) => ({
    score: Number.isFinite(game.score) ? game.score : 0,
    won: game.won === true,
    // Those who have a place are in its order, which stands in for the tick that they ended on.
    tick: Game.goal === 'survive' ? -(place ?? 0) : (place ?? boards.length),
    ending,
    team: setup.seats[number].team,
  }));
  const isRacing = seat !== null && seats.length > 1 && boards[seat].place === undefined;
  return {
    scores: seats.map(({ score }) => score),
    standing: isRacing ? liveStanding(Game.goal ?? 'score', seats, seat) : undefined,
  };
}

/** Every seat's score, and the player's live place. */
export function useScores(match: ArcadeMirror): Scores {
  const [scores, setScores] = useState(() => read(match));
  useEffect(() => {
    const refresh = (): void => {
      const next = read(match);
      setScores((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const timer = setInterval(refresh, EVERY_MS[isCrowded(match) ? 'crowd' : 'few']);
    return () => clearInterval(timer);
  }, [match]);
  return scores;
}
