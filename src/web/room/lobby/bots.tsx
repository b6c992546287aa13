import type { ReactNode } from 'react';
import { useText } from '../../text/language.tsx';

const BOT_LEVELS = [1, 2, 3, 4, 5] as const;
export const USUAL_BOT_LEVEL = 2;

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
