import { useMemo, useState } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { HAS_SERVER } from '../config.ts';
import { contestHref } from '../daily/links.ts';
import { parseContest } from '../daily/parse-contest.ts';
import { useRoute } from '../routes.ts';
import { type PlayChoice, practiceOf } from './choice.ts';

/** The title screen's choice. Its contest is in the address, so that it can be linked to and outlasts a reload. */
export function useChoice(Game: ArcadeGameClass): [PlayChoice, (choice: PlayChoice) => void] {
  const { query } = useRoute();
  const [level, setLevel] = useState<Pick<PlayChoice, 'map' | 'own'>>({});
  const choice = useMemo(() => {
    const contest = parseContest(query);
    return HAS_SERVER && contest.board && !practiceOf(Game, contest)
      ? contest
      : { mode: contest.mode, ...level };
  }, [Game, query, level]);

  function choose({ map, own, ...contest }: PlayChoice): void {
    // No board ranks a map or a level of the player's own choosing.
    history.replaceState(
      history.state,
      '',
      contestHref(Game.id, map || own ? { mode: contest.mode } : contest),
    );
    setLevel({ map, own });
  }
  return [choice, choose];
}
