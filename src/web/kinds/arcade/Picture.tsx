import { type ReactNode, useMemo } from 'react';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import { useBundle } from '../../game/catalog.tsx';
import { useText } from '../../text/language.tsx';
import type { GamePictureProps } from '../kind-ui.ts';
import { Preview } from './Preview.tsx';

interface Props extends GamePictureProps {
  /** Makes a game of another kind one that plays itself. Keep it stable. */
  readonly shownAs?: (rules: unknown) => ArcadeGameClass;
}

/** The game itself, played by its bot. */
export default function Picture({ game, cabinet, shownAs }: Props): ReactNode {
  const t = useText('hall');
  const bundle = useBundle(game.bundle);
  const rules = bundle.status === 'ready' ? bundle.value : undefined;
  const Game = useMemo(() => rules && (shownAs?.(rules) ?? rules), [rules, shownAs]);
  if (Game) return <Preview Game={Game} portrait={cabinet !== undefined} {...cabinet} />;
  return bundle.status === 'failed' && t('noPreview');
}
