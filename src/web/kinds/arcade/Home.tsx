import { type ReactNode, useState } from 'react';
import type { ArcadeGameClass } from '../../../kinds/arcade/contract.ts';
import type { GameInfo } from '../../../room/protocol.ts';
import { WithBundle } from '../../game/WithBundle.tsx';
import { PlayScreen } from '../../play/PlayScreen.tsx';
import { TitleScreen } from '../../play/TitleScreen.tsx';
import { useChoice } from '../../play/use-choice.ts';

function Solo({ Game }: { Game: ArcadeGameClass }): ReactNode {
  const [choice, setChoice] = useChoice(Game);
  const [playing, setPlaying] = useState(false);
  return playing ? (
    <PlayScreen Game={Game} choice={choice} onChoose={setChoice} onMenu={() => setPlaying(false)} />
  ) : (
    <TitleScreen Game={Game} choice={choice} onChoose={setChoice} onStart={() => setPlaying(true)} />
  );
}

/** One person playing one game. */
export default function Home({ game }: { game: GameInfo }): ReactNode {
  return <WithBundle game={game}>{(Game: ArcadeGameClass) => <Solo Game={Game} />}</WithBundle>;
}
