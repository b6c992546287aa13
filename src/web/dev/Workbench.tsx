import type { PointerEvent, ReactNode } from 'react';
import { kindIdOf } from '../../room/kind.ts';
import { useKindPart } from '../kinds/parts.ts';
import { goTo, useRoute } from '../routes.ts';
import { LanguageSwitch } from '../shell/LanguageSwitch.tsx';
import { useTitle } from '../shell/title.ts';
import { useText } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import { Loading } from '../ui/States.tsx';
import { BuildBoundary } from './BuildBoundary.tsx';
import type { Build } from './protocol.ts';
import { ThrownCard, TroubleCard } from './TroubleCard.tsx';
import { useBuilds, useLatestGame } from './use-builds.ts';
import styles from './Workbench.module.css';

/** A field keeps the keys while it has the focus, so it gives that up after a drag, or a click on the game. */
function handKeysToGame({ target }: PointerEvent): void {
  const isDone = target instanceof Element && target.matches('canvas, input[type=range], summary');
  if (isDone && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The page of `coinop dev`. Among several games, `#/?file=` says which is open. */
export function Workbench(): ReactNode {
  const t = useText('dev');
  const { builds, lost } = useBuilds();
  const wanted = useRoute().query.get('file');
  const build = builds.find(({ file }) => file === wanted) ?? builds.at(0);
  const status = lost ? 'lost' : build?.trouble ? 'broken' : 'watching';
  useTitle(build?.file);

  return (
    <div className={styles.page} onPointerUp={handKeysToGame}>
      <header className={styles.header}>
        <h1>coinop dev</h1>
        {builds.length > 1 ? (
          <select
            aria-label={t('game')}
            value={build?.file}
            onChange={({ target }) => goTo(`#/?file=${encodeURIComponent(target.value)}`)}
          >
            {builds.map(({ file }) => (
              <option key={file}>{file}</option>
            ))}
          </select>
        ) : (
          <code>{build?.file}</code>
        )}
        <p role="status" className={classes(styles.status, status !== 'watching' && styles.bad)}>
          {t(status)}
        </p>
        <LanguageSwitch />
      </header>
      {build ? <OpenGame key={build.file} build={build} /> : <Loading />}
    </div>
  );
}

function OpenGame({ build }: { build: Build }): ReactNode {
  const t = useText('dev');
  const { game, failure } = useLatestGame(build.bundle);
  const Bench = useKindPart(game && kindIdOf(game), 'workbench');
  const broken = build.trouble ? (
    <TroubleCard title={t('notLoading')} trouble={build.trouble} />
  ) : (
    failure && <ThrownCard title={t('notLoading')} error={failure.error} />
  );
  if (!game || !Bench) return <main className={styles.stage}>{broken ?? <Loading />}</main>;
  return (
    <BuildBoundary game={game} title={t('misdeclared')}>
      <Bench rules={game} broken={broken} />
    </BuildBoundary>
  );
}
