import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import type { Membership } from '../../../room/membership.ts';
import type { PracticeRoom } from '../../../room/practice.ts';
import { useDecks } from '../decks/use-decks.ts';
import { useBroughtDeck } from './use-brought-deck.ts';

interface Props {
  readonly game: TableInfo;
  readonly practice: PracticeRoom;
  readonly membership: Membership;
  readonly onStart: () => void;
}

function useStart({ practice: { bots, level, guided }, membership, onStart }: Props, ready: boolean): null {
  const start = useEffectEvent(() => {
    for (let seated = 0; seated < bots; seated++) membership.send({ type: 'addBot', level });
    membership.send({ type: 'start', guided });
    onStart();
  });
  useEffect(() => {
    if (ready) start();
  }, [ready]);
  return null;
}

function WithDeck(props: Props): ReactNode {
  return useStart(props, useBroughtDeck(useDecks(props.game), props.membership));
}

function WithoutDeck(props: Props): ReactNode {
  return useStart(props, props.membership.online);
}

/** Does for a practice match what its host would do in the lobby: brings a deck, adds the bots and starts. */
export function PracticeStarter(props: Props): ReactNode {
  return props.game.decks ? <WithDeck {...props} /> : <WithoutDeck {...props} />;
}
