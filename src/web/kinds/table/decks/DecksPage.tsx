import type { ReactNode } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { playHref } from '../../../routes.ts';
import { Page } from '../../../shell/Page.tsx';
import { useTitle } from '../../../shell/title.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Loaded, Notice } from '../../../ui/States.tsx';
import { useTableInfo } from '../table-info.ts';
import styles from './Builder.module.css';
import { Builder } from './Builder.tsx';
import { useDecks } from './use-decks.ts';

function Workshop({ game }: { game: TableInfo }): ReactNode {
  return <Builder decks={useDecks(game)} />;
}

function GameDecks({ game }: { game: TableInfo }): ReactNode {
  const t = useText('decks');
  const title = useTranslate()(game.title);
  const back = (
    <LinkButton variant="primary" href={playHref(game.id)}>
      {t('play', { title })}
    </LinkButton>
  );
  if (!game.decks) {
    return (
      <Notice alone title={title} text={t('noDecks')}>
        {back}
      </Notice>
    );
  }
  return (
    <>
      <div className={styles.heading}>
        <h1>{t('builder')}</h1>
        {back}
      </div>
      <Workshop game={game} />
    </>
  );
}

/** `#/decks/<game>`: the deck builder of any table game that is played with decks. */
export default function DecksPage({ game: id }: { game: string }): ReactNode {
  useTitle(useText('decks')('builder'));
  return (
    <Page>
      <Loaded alone from={useTableInfo(id)}>
        {(game) => <GameDecks game={game} />}
      </Loaded>
    </Page>
  );
}
