import type { ReactNode } from 'react';
import { PHRASES } from '../../room/house-rules.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import type { Membership } from './membership.ts';

interface Props {
  readonly membership: Membership;
  readonly className: string;
  readonly onSent: () => void;
}

/** Takes the place of the chat's text box where the host allows only set phrases. */
export function Phrases({ membership: { me, online, send }, className, onSent }: Props): ReactNode {
  const t = useText('room');
  const say = useText('phrases');
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const select = event.currentTarget.elements[0] as HTMLSelectElement;
        const phrase = PHRASES[select.selectedIndex - 1];
        if (!phrase) return select.focus();
        send({ type: 'phrase', phrase });
        select.selectedIndex = 0;
        onSent();
      }}
    >
      <select aria-label={t('pickPhrase')} disabled={me.muted}>
        <option>{t('pickPhrase')}</option>
        {PHRASES.map((phrase) => (
          <option key={phrase}>{say(phrase)}</option>
        ))}
      </select>
      <Button type="submit" small disabled={me.muted || !online}>
        {t('send')}
      </Button>
    </form>
  );
}
