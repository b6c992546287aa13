import type { ReactNode } from 'react';
import { useBundle } from '../../game/catalog.tsx';
import { useText } from '../../text/language.tsx';
import type { GamePictureProps } from '../kind-ui.ts';
import { Preview } from './Preview.tsx';

/** The game itself, played by its bot. */
export default function Picture({ game, cabinet }: GamePictureProps): ReactNode {
  const t = useText('hall');
  const bundle = useBundle(game.bundle);
  if (bundle.status === 'ready')
    return <Preview Game={bundle.value} portrait={cabinet !== undefined} {...cabinet} />;
  return bundle.status === 'failed' && t('noPreview');
}
