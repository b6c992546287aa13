import type { ReactNode } from 'react';
import type { BoardEntry, BoardPage } from '../../api/answers.ts';
import { numberText, rankedText } from '../../client/figures.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { contestHref, OWN_BEST } from '../daily/links.ts';
import { ReportButton } from '../report/ReportButton.tsx';
import { replayHref } from '../routes.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import { Empty } from '../ui/States.tsx';
import { Unseen } from '../ui/Unseen.tsx';
import { PlayerName } from './PlayerName.tsx';
import styles from './Table.module.css';

interface Props {
  readonly Game: ArcadeGameClass;
  readonly page: BoardPage;
  /** Leaves out the links to watch and race. */
  readonly brief?: boolean;
  /** The board's day, if that is over. */
  readonly pastDay?: string;
}

/** A page of a board. The player's own row is always there, before or after the page if it is not on it. */
export function BoardTable(props: Props): ReactNode {
  const t = useText('today');
  const { entries, me, rankBy } = props.page;
  const others = entries.filter(({ runId }) => runId !== me?.runId);
  const rows = (me ? [...others, me] : others).toSorted((a, b) => a.rank - b.rank);
  if (rows.length === 0) return <Empty>{t(props.pastDay ? 'nobodyPlayed' : 'emptyBoard')}</Empty>;
  return (
    <table className={classes(styles.table, props.brief && styles.brief)}>
      <thead>
        <tr>
          <th className={styles.rank}>{t('rank')}</th>
          <th>{t('player')}</th>
          <th className={styles.figure}>{t(rankBy)}</th>
          {!props.brief && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <Row key={entry.runId} entry={entry} {...props} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ Game, page, brief, pastDay, entry }: Props & { entry: BoardEntry }): ReactNode {
  const t = useText('today');
  const language = useLanguage();
  const isMine = entry === page.me;
  const name = entry.name ?? t('nameless');
  const race = { board: page.board, mode: page.mode, day: pastDay, ghost: isMine ? OWN_BEST : entry.runId };
  return (
    <tr className={isMine ? styles.mine : undefined}>
      <td className={styles.rank}>{numberText(entry.rank, language)}</td>
      <th scope="row" className={styles.name}>
        <PlayerName {...entry} />
        {isMine && <small> {t('you')}</small>}
      </th>
      <td className={styles.figure}>{rankedText(Game, page.rankBy, entry, language)}</td>
      {!brief && (
        <td className={styles.links}>
          {entry.watchable && (
            <>
              <a href={replayHref(entry.runId)}>
                {t('watch')}
                <Unseen> {name}</Unseen>
              </a>
              <a href={contestHref(page.game, race)}>
                {t('race')}
                <Unseen> {name}</Unseen>
              </a>
            </>
          )}
          {!isMine && entry.name && entry.player && (
            <ReportButton className={styles.report} of={[{ name, at: { player: entry.player } }]} />
          )}
        </td>
      )}
    </tr>
  );
}
