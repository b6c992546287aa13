import { type ReactNode, useEffect, useRef, useState } from 'react';
import { listenForCommands } from '../../../../client/commands.ts';
import type { LocalPlay, PlayState } from '../../../../client/local-play.ts';
import { ScreenMatch } from '../../../../client/screen-match.ts';
import { randomSeed } from '../../../../client/seed.ts';
import type { Station } from '../../../../engine/stations.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import type { Results } from '../../../../room/protocol.ts';
import { Card } from '../../../play/Card.tsx';
import { KeyHint } from '../../../play/KeyHint.tsx';
import { PlayFrame, WaysOut } from '../../../play/PlayFrame.tsx';
import { usePlayPlace } from '../../../play/use-play-place.ts';
import { WithFriends } from '../../../play/WithFriends.tsx';
import { Standings, useVerdict } from '../../../room/Results.tsx';
import { useText } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import type { ScreenChoice } from './LineupForm.tsx';
import { useScreenInput } from './use-screen-input.ts';

interface Props {
  readonly Game: WorldGameClass;
  readonly choice: ScreenChoice;
  readonly stations: readonly Station[];
  onMenu(): void;
}

/** As a room would tell them, with each seat's number for its member. */
function resultsOf(Game: WorldGameClass, match: ScreenMatch): Results {
  return {
    game: Game.id,
    standings: match.standings().map((standing) => ({ ...standing, member: standing.seat })),
  };
}

/** A world that is played at this screen alone, starting at once. */
export function ScreenPlay({ Game, choice, stations, onMenu }: Props): ReactNode {
  const t = useText('play');
  const verdictOf = useVerdict();
  const { canvas, touchArea, open } = usePlayPlace();
  const current = useRef<{ play: LocalPlay<ScreenMatch>; restart(): void }>(undefined);
  const [state, setState] = useState<PlayState<ScreenMatch>>({ phase: 'ready' });
  const input = useScreenInput(Game, stations, () => current.current?.play.state.phase !== 'playing');

  useEffect(() => {
    const { play, close } = open<ScreenMatch>({ Game, input, onChange: setState });
    const restart = (): void =>
      play.start(() => new ScreenMatch(Game, { ...choice, seed: randomSeed() }, input));
    const stopCommands = listenForCommands(window, (command) => play.obey(command, restart));
    current.current = { play, restart };
    restart();
    return () => {
      close();
      stopCommands();
    };
  }, [Game, choice, input, open]);

  const restart = (): void => current.current?.restart();
  const results = state.phase === 'over' && resultsOf(Game, state.run);
  // Among several people, nobody is "you".
  const you = choice.people === 1 ? 0 : -1;
  return (
    <PlayFrame
      {...{ Game, state, canvas, touchArea, restart, onMenu }}
      pause={() => current.current?.play.pause()}
      resume={() => current.current?.play.resume()}
      hidesControls={choice.people > 1}
    >
      {results && (
        <Card late title={verdictOf(results, you)} content={<Standings results={results} you={you} />}>
          <Button variant="primary" onClick={restart}>
            {t('again')} <KeyHint name="R" />
          </Button>
          <WithFriends game={Game.id} />
          <WaysOut onMenu={onMenu} />
        </Card>
      )}
    </PlayFrame>
  );
}
