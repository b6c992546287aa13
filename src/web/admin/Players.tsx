import { type ReactNode, useState } from 'react';
import type { AdminPlayer, AdminPlayerPage } from '../../api/admin.ts';
import { Figure, GameName } from '../boards/Figure.tsx';
import { goTo, replayHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Admin.module.css';
import { useChange, useFresh } from './calls.ts';
import { Act, PlayerLink, Row, Rows, Search, Tag } from './parts.tsx';
import { useAdminText, useWhen } from './words.ts';

export function BanButton({ id, banned }: Pick<AdminPlayer, 'id' | 'banned'>): ReactNode {
  const t = useAdminText();
  const change = useChange();
  const act = (): Promise<unknown> =>
    change('PATCH api/admin/players/:id', { params: { id }, body: { banned: !banned } });
  // Both ask twice, or a third click would lift the ban.
  return <Act risky label={t(banned ? 'unbanButton' : 'banButton')} act={act} />;
}

function Summary({ player }: { player: AdminPlayer }): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const title = (
    <>
      <PlayerLink {...player} /> {player.banned && <Tag alarming>{t('banned')}</Tag>}
      {player.refused && <Tag alarming>{t('refusedName')}</Tag>}
    </>
  );
  return (
    <Row title={title} detail={`${t('since', { time: when(player.createdAt) })} · ${player.id}`}>
      <BanButton {...player} />
    </Row>
  );
}

function Rename({ id }: { id: string }): ReactNode {
  const t = useAdminText();
  const change = useChange();
  const [name, setName] = useState('');
  const { busy, error, run } = useAction();
  async function rename(): Promise<void> {
    await change('PATCH api/admin/players/:id', { params: { id }, body: { name } });
    setName('');
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void run(rename);
      }}
    >
      <TextField
        label={t('newName')}
        value={name}
        error={error}
        autoComplete="off"
        onChange={({ target }) => setName(target.value)}
      >
        <Button type="submit" aria-busy={busy} disabled={name === ''}>
          {t('renameButton')}
        </Button>
      </TextField>
    </form>
  );
}

function Runs({ runs }: Pick<AdminPlayerPage, 'runs'>): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const change = useChange();
  return (
    <Panel title={t('runs')}>
      <Rows empty={t('noRuns')}>
        {runs.map((run) => (
          <Row
            key={run.id}
            title={
              <>
                <GameName {...run} /> · <Figure {...run} result={run} /> <Tag>{run.day ?? t('allTime')}</Tag>
                {!run.ranked && <Tag>{t('practice')}</Tag>}
              </>
            }
            detail={`${when(run.playedAt)} · ${run.id}`}
          >
            <LinkButton small href={replayHref(run.id)} target="_blank">
              {t('watch')}
            </LinkButton>
            <Act
              risky
              label={t('remove')}
              act={() => change('DELETE api/admin/runs/:id', { params: { id: run.id } })}
            />
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

function OnePlayer({ id }: { id: string }): ReactNode {
  const t = useAdminText();
  const today = useText('today');
  return (
    <Loaded from={useFresh(0, 'GET api/admin/players/:id', { params: { id } })}>
      {(player) => (
        <>
          <Panel title={today('player')}>
            <Rows empty="">{[<Summary key={id} player={player} />]}</Rows>
            <Rename id={id} />
            <p className={styles.hint}>{t('renameHint')}</p>
          </Panel>
          <Runs runs={player.runs} />
        </>
      )}
    </Loaded>
  );
}

function Found({ find }: { find: string }): ReactNode {
  const t = useAdminText();
  const onFind = (typed: string): void =>
    goTo(`#/admin?${new URLSearchParams({ tab: 'players', find: typed })}`);
  return (
    <Panel title={t('players')}>
      <Search key={find} label={t('findPlayer')} value={find} onFind={onFind} />
      <Loaded from={useFresh(0, 'GET api/admin/players', { query: { find } })}>
        {(players) => (
          <Rows empty={t('noPlayers')}>
            {players.map((player) => (
              <Summary key={player.id} player={player} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}

export function Players({ query }: { query: URLSearchParams }): ReactNode {
  const id = query.get('id');
  return id ? <OnePlayer key={id} id={id} /> : <Found find={query.get('find') ?? ''} />;
}
