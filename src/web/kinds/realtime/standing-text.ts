import { numberText } from '../../../client/figures.ts';
import type { Standing } from '../../../kinds/realtime/standing.ts';
import { useLanguage, useText } from '../../text/language.tsx';

/** A live place and its gap, in a few words, such as "#2 · 340 behind". */
export function useStandingText(standing: Standing | undefined): string | undefined {
  const t = useText('match');
  const language = useLanguage();
  if (!standing) return undefined;
  const { place, lead } = standing;
  if (lead === undefined) return t('place', { place });
  const gap = numberText(Math.abs(lead), language);
  return `${t('place', { place })} · ${lead === 0 ? t('level') : t(lead > 0 ? 'ahead' : 'behind', { gap })}`;
}
