import type { ReactNode } from 'react';
import type { Profile } from '../../api/ratings.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import { Sheet } from '../boards/Sheet.tsx';
import table from '../boards/Table.module.css';
import { MedalsPanel } from '../medals/Medals.tsx';
import { usePlayer } from '../player/context.tsx';
import { BestRank, List, Matches } from '../player/Lists.tsx';
import { useLook } from '../player/use-look.ts';
import { ReportButton } from '../report/ReportButton.tsx';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import styles from './Ratings.module.css';
import { RatingsPanel } from './RatingsPanel.tsx';

function Shown({ id, name, ratings, bests, matches, record }: Profile): ReactNode {
  const t = useText('ratings', 'player');
  const daily = useText('daily', 'today');
  const isOwn = usePlayer().current?.id === id;
  const rows = bests.map((best) => (
    <tr key={`${best.game} ${best.mode}`}>
      <th scope="row" className={table.name}>
        <GameName {...best} />
        <br />
        <small>
          <BestRank best={best} />
        </small>
      </th>
      <td className={table.figure}>
        <Figure {...best} result={best} />
      </td>
    </tr>
  ));
  return (
    <Sheet title={name ?? daily('nameless')}>
      {record && (
        <Panel title={t('record')}>
          <dl className={styles.record}>
            {(['wins', 'draws', 'losses'] as const).map((outcome) => (
              <div key={outcome}>
                <dt>{t(outcome)}</dt>
                <dd>{record[outcome]}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      )}
      <RatingsPanel ratings={ratings} />
      <MedalsPanel bests={bests} />
      <List title={t('theirBests')} empty={t('noneShown')} rows={rows} />
      <Matches of={id} matches={matches} empty={t('noPublicMatches')} />
      {name && !isOwn && (
        <div>
          <ReportButton worded of={[{ name, at: { player: id } }]} />
        </div>
      )}
    </Sheet>
  );
}

/** What anyone may see of a player: `#/player/<id>`. */
export default function ProfilePage({ id }: { id: string }): ReactNode {
  return (
    <Page>
      <Loaded alone from={useLook('GET api/players/:id', { params: { id } })}>
        {(profile) => <Shown {...profile} />}
      </Loaded>
    </Page>
  );
}
