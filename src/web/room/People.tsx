import { type ReactNode, useState } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { MemberList } from './lobby/Member.tsx';
import type { Membership } from './membership.ts';
import { SeriesScore } from './SeriesScore.tsx';

/** During a match, opens what the lobby offers: muting, removing, and ending the series. */
export function People({ membership, iconOnly }: { membership: Membership; iconOnly?: boolean }): ReactNode {
  const t = useText('lobby');
  const [open, setOpen] = useState(false);
  if (membership.bare) return null;
  return (
    <>
      <Button
        small={iconOnly}
        aria-label={t('players')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        // With the focus, the game's next Space would press it again.
        onMouseDown={(event) => event.preventDefault()}
      >
        {iconOnly ? <Icon name="person" /> : t('players')}
      </Button>
      {open && (
        <Dialog title={t('players')} onClose={() => setOpen(false)}>
          <SeriesScore membership={membership} />
          <MemberList membership={membership} />
        </Dialog>
      )}
    </>
  );
}
