import type { ReactNode } from 'react';
import type { AdminTournament } from '../../api/admin.ts';
import { GameName } from '../boards/Figure.tsx';
import { tournamentHref } from '../routes.ts';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import { useChange, useFresh } from './calls.ts';
import { Act, PlayerLink, Row, Rows, Tag } from './parts.tsx';
import { useAdminText, useWhen } from './words.ts';

const EVERY_MS = 10_000;

function Listed({ code, title, game, phase, createdAt, entrants, organiser }: AdminTournament): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const change = useChange();
  const params = { code };
  const heading = (
    <>
      <a href={tournamentHref(code)} target="_blank" rel="noopener">
        <code>{code}</code> <bdi>{title}</bdi>
      </a>{' '}
      <Tag>{t(`phase-${phase}`)}</Tag>
    </>
  );
  const detail = (
    <>
      <GameName game={game} /> · {t('entrants', { count: entrants })} · {when(createdAt)}
      {organiser && ' · '}
      {organiser && <PlayerLink {...organiser} />}
    </>
  );
  return (
    <Row title={heading} detail={detail}>
      {phase !== 'ended' && (
        <Act risky label={t('end')} act={() => change('POST api/admin/tournaments/:code/end', { params })} />
      )}
      <Act risky label={t('remove')} act={() => change('DELETE api/admin/tournaments/:code', { params })} />
    </Row>
  );
}

export function Tournaments(): ReactNode {
  const t = useAdminText();
  return (
    <Panel title={t('tournaments')}>
      <Loaded from={useFresh(EVERY_MS, 'GET api/admin/tournaments')}>
        {(tournaments) => (
          <Rows empty={t('noTournaments')}>
            {tournaments.map((tournament) => (
              <Listed key={tournament.code} {...tournament} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
