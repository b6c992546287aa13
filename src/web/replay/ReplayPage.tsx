import { lazy, type ReactNode, useMemo, useRef, useState } from 'react';
import type { AnyReplay } from '../../kinds/replay-file.ts';
import { TablePlayback } from '../../kinds/table/replay.ts';
import { useGames } from '../game/catalog.tsx';
import { Viewer } from '../kinds/arcade/replay/Viewer.tsx';
import { usePlayer } from '../player/context.tsx';
import { replayHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { REPLAY_TEXT } from '../text/replay.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { FilePicker } from '../ui/FilePicker.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Loading } from '../ui/States.tsx';
import { useDroppedFile } from '../ui/use-dropped-file.ts';
import { type Loadable, useLoad } from '../use-load.ts';
import { fetchReplay, prepareShowing, readReplay, type Showing } from './open-replay.ts';
import { Refused } from './Refused.tsx';
import styles from './ReplayPage.module.css';

const TableViewer = lazy(() => import('../kinds/table/match/TableViewer.tsx'));

type Opened = Showing | TablePlayback;

function AnyViewer({
  opened,
  id,
  children,
}: {
  opened: Opened;
  id?: string;
  children?: ReactNode;
}): ReactNode {
  if (opened instanceof TablePlayback) return <TableViewer playback={opened}>{children}</TableViewer>;
  return (
    <Viewer showing={opened} id={id}>
      {children}
    </Viewer>
  );
}

/** A replay and its rules. Keep `get` stable. */
function useShowing(get: (() => Promise<AnyReplay>) | undefined): Loadable<Opened> {
  const games = useGames();
  const list = games.status === 'ready' ? games.value : undefined;
  const showing = useLoad(
    useMemo(
      () => get && list && (async (): Promise<Opened> => prepareShowing(await get(), list)),
      [get, list],
    ),
  );
  return games.status === 'failed' ? games : showing;
}

function Waiting({ showing, children }: { showing: Loadable<Opened>; children: ReactNode }): ReactNode {
  return (
    <Page>
      {showing.status === 'failed' ? (
        <Refused error={showing.error} retry={showing.retry}>
          {children}
        </Refused>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function StoredReplay({ id }: { id: string }): ReactNode {
  const t = useText(REPLAY_TEXT);
  const player = usePlayer();
  const showing = useShowing(useMemo(() => (): Promise<AnyReplay> => fetchReplay(id, player), [id, player]));
  if (showing.status === 'ready') return <AnyViewer opened={showing.value} id={id} />;
  return (
    <Waiting showing={showing}>
      <LinkButton href={replayHref()}>{t('openFile')}</LinkButton>
    </Waiting>
  );
}

function ReplayFile(): ReactNode {
  const t = useText(REPLAY_TEXT);
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const open = (chosen: File | undefined): void => setFile(chosen ?? file);
  const dragging = useDroppedFile(open);
  const showing = useShowing(useMemo(() => file && ((): Promise<AnyReplay> => readReplay(file)), [file]));
  const isShowing = showing.status === 'ready';
  const choose = (
    <Button
      small={isShowing}
      variant={isShowing ? 'plain' : 'primary'}
      onClick={() => picker.current?.click()}
    >
      {t(file ? 'openAnother' : 'choose')}
    </Button>
  );

  return (
    <>
      {!file ? (
        <Page>
          <div className={classes(styles.target, dragging && styles.dragging)}>
            <Icon name="eye" size={54} />
            <h1>{t('openFile')}</h1>
            <p>{t('openHint')}</p>
            {choose}
          </div>
        </Page>
      ) : isShowing ? (
        <AnyViewer opened={showing.value}>{choose}</AnyViewer>
      ) : (
        <Waiting showing={showing}>{choose}</Waiting>
      )}
      <FilePicker ref={picker} onPick={open} />
    </>
  );
}

/** `#/replay/<id>` shows one from the server, and `#/replay` one from a file. */
export default function ReplayPage({ id }: { id: string }): ReactNode {
  return id ? <StoredReplay id={id} /> : <ReplayFile />;
}
