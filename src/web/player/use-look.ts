import { useMemo } from 'react';
import type { AnswerOf, RouteName } from '../../api/routes.ts';
import type { ApiCall } from '../api.ts';
import { type Loadable, useLoad } from '../use-load.ts';
import { usePlayer } from './context.tsx';

/** What a route such as `'GET api/days'` answers this player. */
export function useLook<Name extends RouteName>(...call: ApiCall<Name>): Loadable<AnswerOf<Name>> {
  const player = usePlayer();
  // As text, the call stays the same from one render to the next.
  const asked = JSON.stringify(call);
  return useLoad(
    useMemo(() => () => player.look<Name>(...(JSON.parse(asked) as ApiCall<Name>)), [player, asked]),
  );
}
