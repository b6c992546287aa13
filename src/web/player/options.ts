import { useCallback, useMemo, useState } from 'react';
import { saved } from '../../client/storage.ts';
import type { Json } from '../../engine/json.ts';
import { type Options, optionProblem, optionsInScope } from '../../engine/options.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';

type HasOptions = Pick<ArcadeGameClass, 'id' | 'options'>;

/** The saved values that the game still takes from a player. */
function readOptions(Game: HasOptions): Options {
  const values: Options = Object(saved.read(`options:${Game.id}`));
  const valid = Object.entries(optionsInScope(Game.options, 'player')).filter(
    ([name, option]) => !optionProblem(name, option, values[name]),
  );
  return Object.fromEntries(valid.map(([name]) => [name, values[name]]));
}

/** This player's own options for a game, such as handling, where they differ from its defaults. */
export function usePlayerOptions(Game: HasOptions): [Options, (values: Options) => void] {
  const stored = useMemo(() => readOptions(Game), [Game]);
  const [edited, setEdited] = useState<{ from: Options; values: Options }>();
  const save = useCallback(
    (values: Options) => {
      saved.write(`options:${Game.id}`, values as Json);
      setEdited({ from: stored, values });
    },
    [Game, stored],
  );
  return [edited?.from === stored ? edited.values : stored, save];
}
