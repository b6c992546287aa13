import { type ReactNode, type Ref, useCallback, useEffect, useRef } from 'react';
import { randomSeed } from '../../client/seed.ts';
import { type Options, optionsInScope } from '../../engine/options.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { Runner } from '../../kinds/arcade/runner.ts';
import { PlayArea } from '../controls/PlayArea.tsx';
import { OptionsForm } from '../game/OptionsForm.tsx';
import { useText } from '../text/language.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import styles from './TryOut.module.css';
import { useLoosePlay } from './use-loose-play.ts';

interface Props {
  /** It has a practice mode. */
  readonly Game: ArcadeGameClass;
  readonly title: string;
  readonly values: Options;
  readonly onChange: (values: Options) => void;
  readonly onClose: () => void;
}

/** The game's first practice mode, which has the keys for as long as it has the focus. */
function Field({
  Game,
  values,
  focusRef,
}: Pick<Props, 'Game' | 'values'> & { focusRef: Ref<HTMLDivElement> }): ReactNode {
  const t = useText('play');
  const begin = useCallback(
    () => new Runner(Game, { seed: randomSeed(), opts: { ...values, ...Game.practiceModes?.[0].opts } }),
    [Game, values],
  );
  const { canvas, touchArea, play, state, restart } = useLoosePlay(Game, begin);
  const wake = (): void =>
    state.phase === 'paused' ? play.current?.resume() : state.phase === 'playing' ? undefined : restart();

  return (
    <div
      ref={focusRef}
      className={styles.field}
      role="application"
      aria-label={t('tryField')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is played with the keys.
      tabIndex={0}
      onFocus={wake}
      onPointerDownCapture={({ currentTarget }) => {
        currentTarget.focus({ preventScroll: true });
        wake();
      }}
    >
      <PlayArea touchRef={touchArea}>
        <canvas ref={canvas} />
      </PlayArea>
      <p>{t('tryHint')}</p>
    </div>
  );
}

/** A player's own options, beside a game to try them on. */
export function TryOut({ Game, title, values, onChange, onClose }: Props): ReactNode {
  const field = useRef<HTMLDivElement>(null);
  /** Whoever sets options by the keyboard keeps the focus where it is. */
  const byPointer = useRef(true);
  useEffect(() => {
    if (byPointer.current) field.current?.focus({ preventScroll: true });
  }, [values]);

  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      <div className={styles.columns}>
        <Field Game={Game} values={values} focusRef={field} />
        <div
          className={styles.form}
          onPointerDownCapture={() => {
            byPointer.current = true;
          }}
          onKeyDownCapture={() => {
            byPointer.current = false;
          }}
        >
          <OptionsForm spec={optionsInScope(Game.options, 'player')} values={values} onChange={onChange} />
        </div>
      </div>
    </Dialog>
  );
}
