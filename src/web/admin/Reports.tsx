import type { ReactNode } from 'react';
import type { Report } from '../../api/admin.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded } from '../ui/States.tsx';
import type { Loadable } from '../use-load.ts';
import { useChange } from './calls.ts';
import { BanButton } from './Players.tsx';
import { Act, adminPlayerHref, PlayerLink, Row, Rows, Tag } from './parts.tsx';
import { useAdminText, useWhen } from './words.ts';

function Reported({ id, kind, text, at, count, player }: Report): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const change = useChange();
  const title = (
    <>
      <Tag>{t(`kind-${kind}`)}</Tag> <bdi>{text}</bdi>
    </>
  );
  const detail = (
    <>
      <PlayerLink {...player} /> {player.banned && <Tag alarming>{t('banned')}</Tag>} ·{' '}
      {t('reportedBy', { count })} · {when(at)}
    </>
  );
  return (
    <Row title={title} detail={detail}>
      {kind === 'name' && (
        <LinkButton small href={adminPlayerHref(player.id)}>
          {t('renameButton')}
        </LinkButton>
      )}
      {!player.banned && <BanButton {...player} />}
      <Act
        risky
        label={t('dismiss')}
        act={() => change('DELETE api/admin/reports/:id', { params: { id } })}
      />
    </Row>
  );
}

export function Reports({ reports }: { reports: Loadable<readonly Report[]> }): ReactNode {
  const t = useAdminText();
  return (
    <Panel title={t('reports')}>
      <Loaded from={reports}>
        {(waiting) => (
          <Rows empty={t('noReports')}>
            {waiting.map((report) => (
              <Reported key={report.id} {...report} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
