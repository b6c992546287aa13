// What the lobby shows of any real-time game.
import type { ComponentProps, ReactNode } from 'react';
import { realtimeSettings } from '../../../kinds/realtime/settings.ts';
import { useBundle } from '../../game/catalog.tsx';
import { useText } from '../../text/language.tsx';
import { Loaded } from '../../ui/States.tsx';
import type { InRoom, RoomUi } from '../kind-ui.ts';
import { Preparations } from './Preparations.tsx';

export function Fields({ game, children }: ComponentProps<RoomUi['Fields']>): ReactNode {
  const bundle = useBundle(game.bundle);
  const Game = bundle.status === 'ready' ? bundle.value : undefined;
  const t = useText('lobby');
  const minutes = { ...realtimeSettings(Game ?? {}).minutes, label: t('minutes'), unit: t('minutesUnit') };
  return children({ kindSettings: { minutes }, options: Game?.options });
}

export function Help({ membership }: InRoom): ReactNode {
  const bundle = useBundle(membership.room.game.bundle);
  return <Loaded from={bundle}>{(Game) => <Preparations Game={Game} membership={membership} />}</Loaded>;
}
