import { useSyncExternalStore } from 'react';
import { useText } from '../text/language.tsx';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** What a hidden tab's title says while some games wait for the player. */
export function useTurnTitle(games: number): string | undefined {
  const t = useText('waiting');
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  if (!hidden || games === 0) return undefined;
  return `${games > 1 ? `(${games})` : '●'} ${t('yourTurn')}`;
}
