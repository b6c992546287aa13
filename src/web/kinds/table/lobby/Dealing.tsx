import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import type { Practice } from '../../../room/practice.ts';
import type { Presence } from '../../../room/presence.ts';
import { useDecks } from '../decks/use-decks.ts';
import { useBroughtDeck } from './use-brought-deck.ts';

interface Props {
  readonly game: TableInfo;
  readonly practice: Practice;
  readonly presence: Presence;
  readonly onStart: () => void;
}

function useStart({ practice: { bots, level, guided }, presence, onStart }: Props, ready: boolean): null {
  const start = useEffectEvent(() => {
    for (let seated = 0; seated < bots; seated++) presence.send({ type: 'addBot', level });
    presence.send({ type: 'start', guided });
    onStart();
  });
  useEffect(() => {
    if (ready) start();
  }, [ready]);
  return null;
}

function WithDeck(props: Props): ReactNode {
  return useStart(props, useBroughtDeck(useDecks(props.game), props.presence));
}

function WithoutDeck(props: Props): ReactNode {
  return useStart(props, props.presence.online);
}

/** Does for a practice match what its host would do in the lobby: brings a deck, adds the bots and starts. */
export function Dealing(props: Props): ReactNode {
  return props.game.decks ? <WithDeck {...props} /> : <WithoutDeck {...props} />;
}
