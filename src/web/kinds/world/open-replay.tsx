import type { ReactNode } from 'react';
import { Playback } from '../../../kinds/arcade/playback.ts';
import { playedAsRecorded } from '../../../kinds/world/as-recorded.ts';
import type { WorldGameClass } from '../../../kinds/world/contract.ts';
import { checkWorldReplay, type WorldReplay } from '../../../kinds/world/replay.ts';
import { castOf } from '../../../kinds/world/scene.ts';
import { TeamSign } from '../../room/TeamSign.tsx';
import { Viewer } from '../arcade/replay/Viewer.tsx';
import type { KindParts } from '../kind-ui.ts';
import styles from './match/WorldMatch.module.css';

function Players({ replay }: { replay: WorldReplay }): ReactNode {
  const { names, colors } = castOf(replay);
  return (
    <ul className={styles.roster}>
      {[...replay.seats.entries()].map(([seat, { team }]) => (
        <li key={seat} style={{ color: colors[seat] }}>
          {team === undefined ? seat + 1 : <TeamSign team={team} />}
          <bdi>{names[seat]}</bdi>
        </li>
      ))}
    </ul>
  );
}

const openReplay: KindParts['replay'] = (header, rules) => {
  const file = checkWorldReplay(header);
  const { Game, replay } = playedAsRecorded(rules as WorldGameClass, file);
  const showing = { Game, playback: new Playback(Game, replay) };
  return (props) => (
    <Viewer showing={showing} whole={{ file, players: <Players replay={file} /> }} {...props} />
  );
};

export default openReplay;
