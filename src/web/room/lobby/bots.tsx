import type { ReactNode } from 'react';
import { BOT_LEVELS } from '../../../engine/bot-levels.ts';
import { useText } from '../../text/language.tsx';

export function BotLevel({
  level,
  onChange,
}: {
  level: number;
  onChange: (level: number) => void;
}): ReactNode {
  const t = useText('lobby');
  return (
    <select
      aria-label={t('botLevel')}
      value={level}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {BOT_LEVELS.map((choice) => (
        <option key={choice} value={choice}>
          {t(`level${choice}`)}
        </option>
      ))}
    </select>
  );
}
