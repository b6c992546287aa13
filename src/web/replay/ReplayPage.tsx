import { type ComponentType, type ReactNode, useMemo, useRef, useState } from 'react';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import { useGames } from '../game/catalog.tsx';
import type { ViewerProps } from '../kinds/kind-ui.ts';
import { usePlayer } from '../player/context.tsx';
import { replayHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { FilePicker } from '../ui/FilePicker.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Loading } from '../ui/States.tsx';
import { useDroppedFile } from '../ui/use-dropped-file.ts';
import { type Loadable, useLoad } from '../use-load.ts';
import { fetchReplay, prepareViewer, readReplay } from './open-replay.ts';
import { Refused } from './Refused.tsx';
import styles from './ReplayPage.module.css';
import { useSharedAddress } from './use-shared-address.ts';

type Opened = ComponentType<ViewerProps>;

/** A replay and its rules. Keep `get` stable. */
function useShowing(get: (() => Promise<ReplayHeader>) | undefined): Loadable<Opened> {
  const games = useGames();
  const list = games.status === 'ready' ? games.value : undefined;
  const showing = useLoad(
    useMemo(
      () => get && list && (async (): Promise<Opened> => prepareViewer(await get(), list)),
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
  const t = useText('replay');
  const player = usePlayer();
  const showing = useShowing(
    useMemo(() => (): Promise<ReplayHeader> => fetchReplay(id, player), [id, player]),
  );
  if (showing.status === 'ready') return <showing.value id={id} />;
  return (
    <Waiting showing={showing}>
      <LinkButton href={replayHref()}>{t('openFile')}</LinkButton>
    </Waiting>
  );
}

function ReplayFile(): ReactNode {
  const t = useText('replay');
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const open = (chosen: File | undefined): void => setFile(chosen ?? file);
  const dragging = useDroppedFile(open);
  const showing = useShowing(useMemo(() => file && ((): Promise<ReplayHeader> => readReplay(file)), [file]));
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
        <showing.value>{choose}</showing.value>
      ) : (
        <Waiting showing={showing}>{choose}</Waiting>
      )}
      <FilePicker ref={picker} onPick={open} />
    </>
  );
}

/** `#/replay/<id>` shows one from the server, and `#/replay` one from a file. */
export default function ReplayPage({ id }: { id: string }): ReactNode {
  useSharedAddress(id);
  return id ? <StoredReplay id={id} /> : <ReplayFile />;
}
