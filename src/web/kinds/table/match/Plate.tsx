import { type CSSProperties, memo, type ReactNode } from 'react';
import type { PlayerView, TableView } from '../../../../kinds/table/view.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import { Clock } from './Clock.tsx';
import { useTableActions, useTableContext } from './context.ts';
import styles from './Plate.module.css';

/** The counters of a player or of the table. */
export const Counters = memo(function Counters({ values }: { values: TableView['counters'] }): ReactNode {
  const specs = useTableActions().game.counters;
  const say = useTranslate();
  return Object.entries(values).map(([name, value]) => {
    const { label, symbol, color } = specs[name];
    return (
      <span key={name} className={classes(styles.counter, value === 0 && styles.none)} title={say(label)}>
        {symbol && (
          <span aria-hidden="true" style={{ color }}>
            {symbol}
          </span>
        )}
        {symbol ? <Unseen>{say(label)}</Unseen> : say(label)} <b>{value}</b>
      </span>
    );
  });
});

/** Who sits in a seat, how they stand, and whether the table is waiting for them. */
export function Plate({ player }: { player: PlayerView }): ReactNode {
  const { view, seats } = useTableContext();
  const t = useText('cardTable');
  const matchText = useText('match');
  const { seat, name, waiting, out, place } = player;
  const { color, away, clock } = seats[seat];

  return (
    <div
      className={classes(styles.plate, waiting && styles.waiting)}
      style={{ '--seat': color } as CSSProperties}
    >
      <span className={styles.arrow} aria-hidden="true">
        ▸
      </span>
      <h2 className={styles.name}>
        <bdi>{name}</bdi>
        {waiting && <Unseen>, {t('thinking')}</Unseen>}
      </h2>
      {place === 1 && <Icon name="trophy" />}
      {place !== undefined && <b>{matchText('place', { place })}</b>}
      {(out || away) && !(view.over && view.game.isDuel) && (
        <span className={styles.note}>{t(out ? 'out' : 'away')}</span>
      )}
      <Counters values={player.counters} />
      {clock && !view.over && !out && (
        <Clock clock={clock} name={name} mine={seat === view.seat} isDuel={view.game.isDuel} />
      )}
    </div>
  );
}
