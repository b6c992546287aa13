import { type ReactNode, useState } from 'react';
import type { ButtonView, PromptView } from '../../../../kinds/table/view.ts';
import { useLanguage, useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { needsReading } from './card/look.ts';
import { useTableActions, useTableContext } from './context.ts';
import styles from './PromptBar.module.css';
import { Spread } from './Spread.tsx';
import { Words } from './Words.tsx';
import { WriteField } from './WriteField.tsx';

/** The buttons that carry a prompt on, in any game. */
const FORWARD = ['done', 'yes'];
/** A touch screen is told how to read cards until the log has this many lines. */
const TIP_LINES = 4;

function Choice({ button, value }: { button: ButtonView; value?: number }): ReactNode {
  const { view } = useTableContext();
  const { click } = useTableActions();
  const say = useTranslate();
  const { id, label, disabled, tally } = button;
  return (
    <Button
      variant={FORWARD.includes(id) ? 'primary' : 'plain'}
      className={classes(styles.choice, view.hint?.button === id && styles.hinted)}
      aria-current={view.hint?.button === id ? 'step' : undefined}
      disabled={disabled}
      onClick={({ detail }) => click({ type: 'menuButton', button: id, value }, detail > 1)}
    >
      {tally !== undefined && `${tally}. `}
      {say(label)}
    </Button>
  );
}

function NumberChoice({ prompt: { least = 0, most = 0, buttons } }: { prompt: PromptView }): ReactNode {
  const t = useText('cardTable');
  const [typed, setTyped] = useState(String(least));
  const value = Number(typed);
  const fits = typed !== '' && Number.isInteger(value) && value >= least && value <= most;
  const step = (by: number): void =>
    setTyped(String(Math.max(least, Math.min(most, Math.round(value) + by))));
  return (
    <>
      <Button className={styles.choice} aria-label={t('fewer')} onClick={() => step(-1)}>
        −
      </Button>
      <input
        type="number"
        aria-label={`${t('number')} (${least}–${most})`}
        aria-invalid={!fits}
        min={least}
        max={most}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button className={styles.choice} aria-label={t('more')} onClick={() => step(1)}>
        +
      </Button>
      {buttons.map((button) => (
        <Choice key={button.id} button={{ ...button, disabled: !fits }} value={value} />
      ))}
    </>
  );
}

/** Why there is nothing to do. */
function Idle(): ReactNode {
  const { players, over, undoAskedBy, seat } = useTableContext().view;
  const t = useText('cardTable');
  const waitedFor = players.filter(({ waiting }) => waiting).map(({ name }) => name);
  const names = new Intl.ListFormat(useLanguage()).format(waitedFor);
  if (over) return t('over');
  if (undoAskedBy === undefined) return t('waitingFor', { names });
  return undoAskedBy === seat
    ? t('youAsked', { names })
    : t('undoAsked', { name: players[undoAskedBy].name });
}

/** What the viewer is asked, with its buttons; or whom the table is waiting for, with `children`. */
export function PromptBar({ children }: { children?: ReactNode }): ReactNode {
  const { game, prompt, hint, log } = useTableContext().view;
  const t = useText('cardTable');
  const say = useTranslate();
  const listed = prompt?.kind === 'list' || prompt?.kind === 'order';
  const tipped = log.length < TIP_LINES && Object.values(game.faces).some(needsReading);

  return (
    <section
      className={classes(
        styles.bar,
        prompt && styles.asking,
        listed && styles.listed,
        prompt?.cards && styles.looking,
      )}
      aria-label={t('prompt')}
      data-prompt={prompt?.id ?? ''}
      tabIndex={-1}
    >
      {prompt?.cards && (
        <div className={styles.tray}>
          <Spread cards={prompt.cards} />
        </div>
      )}
      <div className={styles.hint} aria-live="polite">
        {hint && <p>{say(hint.text)}</p>}
      </div>
      <p className={styles.text} role="status">
        {prompt ? <Words phrase={prompt.text} /> : <Idle />}
        {prompt?.chosen !== undefined && Boolean(prompt.most) && (
          <span className={styles.count}>
            {t('chosen', { chosen: prompt.chosen, most: prompt.most ?? 0 })}
          </span>
        )}
      </p>
      <div className={styles.choices}>
        {prompt?.kind === 'number' ? (
          <NumberChoice key={prompt.id} prompt={prompt} />
        ) : (
          prompt?.buttons.map((button) => <Choice key={button.id} button={button} />)
        )}
        {children}
      </div>
      {prompt?.kind === 'write' && <WriteField key={prompt.id} most={prompt.most ?? 0} />}
      {tipped && <small className={styles.tip}>{t('holdToRead')}</small>}
    </section>
  );
}
