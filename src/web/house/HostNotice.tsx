import { type ReactNode, useEffect, useState } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { isClosed, keepClosed } from './closed-notice.ts';
import { useHearRules, useHouseRules } from './context.tsx';
import styles from './HostNotice.module.css';

const OVER_GAME_MS = 15_000;

/** The host's notice, until its reader closes it. One that is `floating` is for a screen that a game fills, and soon goes. */
export function HostNotice({ floating }: { floating?: boolean }): ReactNode {
  const t = useText('common');
  const [rules, hear] = [useHouseRules(), useHearRules()];
  const { text, postedAt } = rules.notice ?? {};
  const [lapsed, setLapsed] = useState<number>();
  useEffect(() => {
    const timer = floating && postedAt ? setTimeout(() => setLapsed(postedAt), OVER_GAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [floating, postedAt]);
  if (!text || lapsed === postedAt || isClosed(postedAt)) return null;

  function close(): void {
    keepClosed(postedAt);
    hear({ ...rules, notice: undefined });
  }

  return (
    <aside className={floating ? styles.floating : styles.inPage} aria-label={t('notice')}>
      <p role="alert">
        <b>{t('notice')}</b> <bdi>{text}</bdi>
      </p>
      <Button variant="quiet" small aria-label={t('close')} onClick={close}>
        <Icon name="close" />
      </Button>
    </aside>
  );
}
