import { type ReactNode, useRef, useState } from 'react';
import { boundButtons, canBind, rebind, type Source, sourcesOf } from '../../client/input/bindings.ts';
import type { Button as GameButton } from '../../client/input/buttons.ts';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { capOf } from './help-rows.ts';
import styles from './KeyBindings.module.css';
import { useBindings } from './use-bindings.ts';
import { useHardware } from './use-hardware.ts';
import { useNextPress } from './use-next-press.ts';

/** Lets a player choose a game's keys and pad buttons. Every change is saved, and takes effect, at once. */
export function KeyBindings({ Game }: { Game: Pick<ArcadeGameClass, 'id' | 'controls'> }): ReactNode {
  const t = useText('controls');
  const common = useText('common');
  const say = useTranslate();
  const nameOf = useCapName();
  const [bindings, save] = useBindings(Game.id);
  const [waiting, setWaiting] = useState<GameButton>();
  const [news, setNews] = useState<string>();
  const buttons = boundButtons(Game.controls, bindings);

  function wait(button: GameButton | undefined): void {
    setWaiting(button);
    setNews(button && t('waiting', { action: say(button.label) }));
  }

  useNextPress(waiting !== undefined, (source) => {
    const key = nameOf(source);
    if (!waiting || source === 'Escape') wait(undefined);
    else if (!canBind(Game.controls, source)) setNews(t('reserved', { key }));
    else {
      const action = say(waiting.label);
      const other = buttons.find(
        (button) => button.bit !== waiting.bit && sourcesOf(button).includes(source),
      );
      save(rebind(Game.controls, bindings, source, waiting.bit));
      setWaiting(undefined);
      setNews(other ? t('moved', { key, action, other: say(other.label) }) : t('bound', { key, action }));
    }
  });

  function remove(source: Source): void {
    save(rebind(Game.controls, bindings, source));
    setWaiting(undefined);
    setNews(t('removed', { key: nameOf(source) }));
  }

  function reset(): void {
    save(undefined);
    setNews(t('wasReset'));
  }

  return (
    <div className={styles.form}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t('action')}</th>
            <th scope="col">{t('keys')}</th>
            <th scope="col">{t('pad')}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {buttons.map((button) => (
            <Row
              key={button.bit}
              button={button}
              isWaiting={waiting?.bit === button.bit}
              onWait={(start) => wait(start ? button : undefined)}
              onRemove={remove}
            />
          ))}
        </tbody>
      </table>
      <div className={styles.foot}>
        <p role="status" data-waiting={waiting && ''}>
          {news ?? t('howTo')}
        </p>
        <Button small onClick={reset}>
          {common('defaults')}
        </Button>
      </div>
    </div>
  );
}

interface RowProps {
  readonly button: GameButton;
  readonly isWaiting: boolean;
  readonly onWait: (start: boolean) => void;
  readonly onRemove: (source: Source) => void;
}

function Row({ button, isWaiting, onWait, onRemove }: RowProps): ReactNode {
  const t = useText('controls');
  const action = useTranslate()(button.label);
  const nameOf = useCapName();
  const add = useRef<HTMLButtonElement>(null);

  const chip = (source: Source): ReactNode => (
    <button
      key={source}
      type="button"
      className={styles.chip}
      aria-label={t(typeof source === 'string' ? 'removeKey' : 'removePad', { key: nameOf(source), action })}
      onClick={() => {
        // The chip is about to go, and would take the focus with it.
        add.current?.focus();
        onRemove(source);
      }}
    >
      {nameOf(source)}
    </button>
  );

  return (
    <tr>
      <th scope="row">{action}</th>
      <td>{button.keys.length > 0 ? button.keys.map(chip) : <em className={styles.none}>{t('none')}</em>}</td>
      <td>{button.pad.map(chip)}</td>
      <td>
        <Button
          ref={add}
          className={styles.add}
          small
          variant={isWaiting ? 'accent' : 'plain'}
          aria-label={t('add', { action })}
          aria-pressed={isWaiting}
          onClick={() => onWait(!isWaiting)}
          onBlur={() => isWaiting && onWait(false)}
        >
          {isWaiting ? '?' : '+'}
        </Button>
      </td>
    </tr>
  );
}

function useCapName(): (source: Source) => string {
  const language = useLanguage();
  const { layout } = useHardware();
  return (source) => capOf(source, { layout, language });
}
