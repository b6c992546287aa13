import { type ReactNode, useRef, useState } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { LIMITS } from '../../room/limits.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { FilePicker } from '../ui/FilePicker.tsx';
import { Panel } from '../ui/Panel.tsx';
import { useDroppedFile } from '../ui/use-dropped-file.ts';
import type { Collection, PlayChoice } from './choice.ts';
import { type OpenedCollection, openCollection } from './collection.ts';
import styles from './OwnLevels.module.css';

const MAX_PROBLEMS_SHOWN = 100;

interface Props {
  readonly Game: ArcadeGameClass;
  readonly own: PlayChoice['own'];
  readonly onChange: (own: PlayChoice['own']) => void;
}

/** Opens a player's own file of levels, and picks one of them. */
export function OwnLevels({ Game, own, onChange }: Props): ReactNode {
  const t = useText('play');
  const language = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  /** The last file, if it gave no level. The one before it stays open. */
  const [rejected, setRejected] = useState<OpenedCollection>();

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const opened = await openCollection(Game, file, language);
    const playable = 'collection' in opened && opened.collection.levels.length > 0;
    setRejected(playable ? undefined : opened);
    if (playable) onChange({ collection: opened.collection, index: 0 });
  }
  const dragging = useDroppedFile(open);

  return (
    <Panel title={t('ownLevels')} className={dragging ? styles.target : undefined}>
      <p role="status">
        {own
          ? t('levelCount', { name: own.collection.name, count: own.collection.levels.length })
          : t('ownLevelsHint')}
      </p>
      {own && (
        <select
          aria-label={t('level')}
          value={own.index}
          onChange={({ target }) => onChange({ ...own, index: Number(target.value) })}
        >
          {own.collection.levels.map(({ title }, index) => (
            <option key={index} value={index}>
              {title === `${index + 1}` ? title : `${index + 1}. ${title}`}
            </option>
          ))}
        </select>
      )}
      {own && <Problems collection={own.collection} />}
      {rejected && <Rejected opened={rejected} />}
      <div className={styles.actions}>
        <Button small onClick={() => picker.current?.click()}>
          {t('openFile')}
        </Button>
        {own && (
          <Button small onClick={() => onChange(undefined)}>
            {t('closeFile')}
          </Button>
        )}
      </div>
      <FilePicker ref={picker} onPick={open} />
    </Panel>
  );
}

function Rejected({ opened }: { opened: OpenedCollection }): ReactNode {
  const t = useText('play');
  const limit = LIMITS.fileBytes / 1e6;
  return (
    <>
      <p className={styles.refusal} role="alert">
        {'refusal' in opened
          ? t(opened.refusal, { name: opened.name, cause: opened.cause ?? '', limit })
          : t('noLevels', { name: opened.collection.name })}
      </p>
      {'collection' in opened && <Problems collection={opened.collection} />}
    </>
  );
}

function Problems({ collection: { problems } }: { collection: Collection }): ReactNode {
  const t = useText('play');
  const unshown = problems.length - MAX_PROBLEMS_SHOWN;
  if (problems.length === 0) return null;
  return (
    <details className={styles.problems} open={problems.length <= 5}>
      <summary>{t('problemCount', { count: problems.length })}</summary>
      <ul>
        {problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ line, message }) => (
          <li key={`${line} ${message}`}>
            <strong>{t('line', { line })}</strong> {message}
          </li>
        ))}
        {unshown > 0 && <li>{t('andMore', { count: unshown })}</li>}
      </ul>
    </details>
  );
}
