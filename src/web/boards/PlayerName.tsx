import type { ReactNode } from 'react';
import { profileHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import styles from './Table.module.css';

interface Props {
  readonly name: string | null;
  /** Their id, if they have a page. */
  readonly player?: string;
  /** In a room, which following the link must not leave. */
  readonly newTab?: boolean;
}

/** A name, which leads to its player's page. */
export function PlayerName({ name, player, newTab }: Props): ReactNode {
  const t = useText('today');
  const shown = <bdi>{name || t('nameless')}</bdi>;
  if (!player) return shown;
  return (
    <a className={styles.player} href={profileHref(player)} target={newTab ? '_blank' : undefined}>
      {shown}
    </a>
  );
}
