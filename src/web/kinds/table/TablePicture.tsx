import { lazy, type ReactNode, Suspense } from 'react';
import type { GamePictureProps } from '../kind-ui.ts';

const BoardPicture = lazy(() => import('./BoardPicture.tsx'));

const DUEL = new URL('./cards-duel.svg', import.meta.url).href;
const FAN = new URL('./cards-fan.svg', import.meta.url).href;

/** The screen of a table game. Cards are too small to follow in a cabinet, so a card game has a still picture. */
export default function TablePicture(props: GamePictureProps): ReactNode {
  const { seats, family } = props.game;
  if (family === 'cards')
    return <img src={seats[1] === 2 ? DUEL : FAN} alt="" style={{ width: '100%', height: '100%' }} />;
  return (
    <Suspense>
      <BoardPicture {...props} />
    </Suspense>
  );
}
