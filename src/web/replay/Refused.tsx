import type { ReactNode } from 'react';
import { ReplayError } from '../../engine/replay-fields.ts';
import { Refusal } from '../../room/refusal.ts';
import { HOME } from '../routes.ts';
import { useText, useTranslate } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Failed, Notice } from '../ui/States.tsx';
import { MissingRules } from './open-replay.ts';

interface Props {
  readonly error: unknown;
  readonly retry: () => void;
  /** What to do instead. */
  readonly children: ReactNode;
}

/** Why a replay cannot be shown. */
export function Refused({ error, retry, children }: Props): ReactNode {
  const t = useText('replay');
  const common = useText('common');
  const say = useTranslate();
  const errorText = useErrorText();

  function explain(): { title: string; text: string; icon?: string } | undefined {
    if (error instanceof MissingRules) {
      const { replay, here } = error;
      const text = here
        ? t('otherVersion', { game: say(here.title), version: replay.version, here: here.version })
        : t('noGame', { game: replay.game });
      return { title: t('noRules'), text };
    }
    if (error instanceof ReplayError) {
      return {
        title: t('cannotOpen'),
        text: t(error.reason, { detail: error.message }),
      };
    }
    const code = error instanceof Refusal && error.code;
    if (code === 'private-replay') return { title: t('private'), text: errorText(error), icon: 'eye' };
    if (code === 'not-found' || code === 'bad-request')
      return { title: t('missing'), text: t('missingHint') };
    return undefined;
  }

  const notice = explain();
  if (!notice) return <Failed alone error={error} retry={retry} />;
  return (
    <Notice alone {...notice}>
      {children}
      <LinkButton href={HOME}>{common('backHome')}</LinkButton>
    </Notice>
  );
}
