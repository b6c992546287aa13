import { type ReactNode, useMemo, useState } from 'react';
import { seatChoices } from '../../../client/screen-match.ts';
import type { Station } from '../../../engine/stations.ts';
import type { WorldGameClass } from '../../../kinds/world/contract.ts';
import type { GameInfo } from '../../../room/protocol.ts';
import { WithBundle } from '../../game/WithBundle.tsx';
import { ControlsPanel, TitleFrame } from '../../play/TitleFrame.tsx';
import { useText } from '../../text/language.tsx';
import { LineupForm, type ScreenChoice } from './one-screen/LineupForm.tsx';
import { ScreenPlay } from './one-screen/ScreenPlay.tsx';
import { Stations } from './one-screen/Stations.tsx';
import Picture from './Picture.tsx';

function OneScreen({ game, Game }: { game: GameInfo; Game: WorldGameClass }): ReactNode {
  const t = useText('oneScreen');
  const [stations, setStations] = useState<readonly Station[]>([]);
  const [chosen, setChosen] = useState<Omit<ScreenChoice, 'people'>>({ opts: {} });
  const [playing, setPlaying] = useState(false);
  const choice = useMemo(() => ({ ...chosen, people: Math.max(1, stations.length) }), [chosen, stations]);
  if (playing) return <ScreenPlay {...{ Game, choice, stations }} onMenu={() => setPlaying(false)} />;

  const canStart = seatChoices(Game, choice.people).length > 0;
  const people = stations.map((station, person) => ({
    name: `P${person + 1}`,
    station,
    onLeave: () => setStations(stations.filter((other) => other !== station)),
  }));
  return (
    <TitleFrame
      Game={Game}
      onStart={canStart ? () => setPlaying(true) : undefined}
      note={!canStart && <p>{t('tooFew')}</p>}
      preview={<Picture game={game} />}
    >
      <Stations
        Game={Game}
        people={people}
        onJoin={(station) => setStations((taken) => [...new Set(taken).add(station)])}
      />
      <LineupForm Game={Game} choice={choice} onChange={(changes) => setChosen({ ...chosen, ...changes })} />
      {stations.length < 2 && <ControlsPanel Game={Game} />}
    </TitleFrame>
  );
}

/** What a world game's cabinet opens. */
export default function Home({ game }: { game: GameInfo }): ReactNode {
  return (
    <WithBundle game={game}>{(Game: WorldGameClass) => <OneScreen game={game} Game={Game} />}</WithBundle>
  );
}
