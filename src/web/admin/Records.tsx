// What has happened: to webhooks, and at the admins' hands.
import type { ReactNode } from 'react';
import type { Deliveries, LogEntry } from '../../api/admin.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import styles from './Admin.module.css';
import { useFresh } from './calls.ts';
import { PlayerLink, Row, Rows, Tag } from './parts.tsx';
import { useAdminText, useWhen } from './words.ts';

const EVERY_MS = 5000;
const ABOUT_A_PLAYER: readonly LogEntry['action'][] = [
  'rename',
  'ban',
  'unban',
  'remove-run',
  'dismiss-report',
];

function Webhook({ name, latest, ...counts }: Deliveries): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  return (
    <Panel title={name} aside={t('deliveryCounts', counts)}>
      <Rows empty={t('noDeliveries')}>
        {latest.map(({ id, type, madeAt, attempts, dueAt, outcome }) => {
          const state = dueAt ? 'waiting' : outcome === 'delivered' ? 'delivered' : 'givenUp';
          const details = [
            when(madeAt),
            t('attempts', { count: attempts }),
            state !== 'delivered' && outcome,
            dueAt && t('nextTry', { time: when(dueAt) }),
          ];
          const title = (
            <>
              <code>{type}</code> <Tag alarming={state === 'givenUp'}>{t(state)}</Tag>
            </>
          );
          return <Row key={id} title={title} detail={details.filter(Boolean).join(' · ')} />;
        })}
      </Rows>
    </Panel>
  );
}

export function Webhooks(): ReactNode {
  const t = useAdminText();
  return (
    <Loaded from={useFresh(EVERY_MS, 'GET api/admin/deliveries')}>
      {(hooks) =>
        hooks.length > 0 ? (
          hooks.map((hook) => <Webhook key={hook.name} {...hook} />)
        ) : (
          <Panel title={t('webhooks')}>
            <Empty>{t('noWebhooks')}</Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}

function Entry({ at, admin, action, subject, player }: LogEntry): ReactNode {
  const t = useAdminText();
  const when = useWhen();
  const title = (
    <>
      {t(`did-${action}`)} {subject && <code>{subject}</code>}{' '}
      {player ? (
        <PlayerLink {...player} />
      ) : (
        ABOUT_A_PLAYER.includes(action) && <Tag>{t('deletedPlayer')}</Tag>
      )}
    </>
  );
  return <Row title={title} detail={`${when(at)} · ${t(`via-${admin.via}`, { name: admin.name })}`} />;
}

export function Log({ before }: { before?: string }): ReactNode {
  const t = useAdminText();
  return (
    <Panel title={t('log')}>
      <Loaded from={useFresh(EVERY_MS, 'GET api/admin/log', { query: { before } })}>
        {({ entries, next }) => (
          <>
            <Rows empty={t('noLog')}>
              {entries.map((entry) => (
                <Entry key={entry.id} {...entry} />
              ))}
            </Rows>
            {next && (
              <LinkButton
                className={styles.alone}
                href={`#/admin?tab=log&before=${next}`}
                onClick={() => scrollTo(0, 0)}
              >
                {t('earlier')}
              </LinkButton>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
