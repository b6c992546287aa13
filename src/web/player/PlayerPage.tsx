import { type ReactNode, useMemo, useState } from 'react';
import type { Credentials, PlayerPage as Records } from '../../api/answers.ts';
import { callApi } from '../api.ts';
import { Sheet } from '../boards/Sheet.tsx';
import { LOCK } from '../config.ts';
import { LateRuns } from '../daily/LateRuns.tsx';
import { MedalsPanel } from '../medals/Medals.tsx';
import { RatingsPanel } from '../ratings/RatingsPanel.tsx';
import { profileHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { OwnTournaments } from '../tournament/OwnTournaments.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { useLoad } from '../use-load.ts';
import { OwnData, Recovery, SignOut } from './Account.tsx';
import { usePlayer } from './context.tsx';
import { Bests, Matches, RecentRuns } from './Lists.tsx';
import { NameForm } from './NameForm.tsx';
import { OtherPlayers } from './OtherPlayers.tsx';
import styles from './Player.module.css';
import { ProgressPanel } from './Progress.tsx';

/** What a player has done, and what is kept about them: `#/me`. */
export default function PlayerPage(): ReactNode {
  const t = useText('player');
  const { switches } = usePlayer();
  const [change, setChange] = useState<'recovered' | 'deleted'>();
  return (
    <Page>
      <Sheet title={t('yourPage')}>
        {change && (
          <p className={styles.news} role="status">
            {t(change)}
          </p>
        )}
        <LateRuns />
        <Profile
          key={switches}
          onChange={(what) => {
            setChange(what);
            scrollTo(0, 0);
          }}
        />
      </Sheet>
    </Page>
  );
}

/** `onChange` is called when the browser has passed to another player. */
function Profile({ onChange }: { onChange: (what: 'recovered' | 'deleted') => void }): ReactNode {
  const t = useText('player');
  const player = usePlayer();
  const load = useMemo(
    () => async (): Promise<{ records?: Records; others: readonly Credentials[] }> => {
      // Looking at the page must not make a player of someone who has none, or has just deleted theirs.
      const { player: known, others } = await player.resume();
      return { records: known && (await callApi('GET api/players/me', { token: known.token })), others };
    },
    [player],
  );
  return (
    <Loaded from={useLoad(load)}>
      {({ records, others }) => (
        <>
          <Panel title={t('you')} aside={records && <a href={profileHref(records.id)}>{t('publicPage')}</a>}>
            <div className={styles.summary}>
              <NameForm name={records?.name ?? player.name} />
              <dl>
                {(['current', 'longest'] as const).map((kind) => (
                  <div key={kind}>
                    <dt>{t(kind)}</dt>
                    <dd>{records?.streak[kind] ?? 0}</dd>
                  </div>
                ))}
              </dl>
            </div>
          </Panel>
          <MedalsPanel own bests={records?.bests ?? []} />
          {records && records.runs.length + records.matches.length > 0 ? (
            <>
              {records.ratings.length > 0 && <RatingsPanel ratings={records.ratings} />}
              <Bests bests={records.bests} />
              <ProgressPanel played={[...records.runs, ...records.bests]} />
              <RecentRuns runs={records.runs} />
              <Matches of={records.id} matches={records.matches} />
            </>
          ) : (
            <Empty>{t('nothingYet')}</Empty>
          )}
          {records && <OwnTournaments />}
          {LOCK === 'oidc' && <SignOut />}
          {LOCK !== 'oidc' && LOCK !== 'identify' && (
            <Recovery records={records} onRecovered={() => onChange('recovered')} />
          )}
          <OtherPlayers others={others} onSwitched={() => onChange('recovered')} />
          {player.current && <OwnData owner={player.current} onDeleted={() => onChange('deleted')} />}
        </>
      )}
    </Loaded>
  );
}
