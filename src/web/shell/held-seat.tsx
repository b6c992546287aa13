// A swipe at a phone's edge is Back, and its browser may show no Forward. So other pages lead back to a match that goes on.
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { GONE_MS } from '../../room/members.ts';
import { roomHref, useRoute } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { LinkButton } from '../ui/Button.tsx';

/** These have their own way to a match. */
const MATCH_PAGES = ['room', 'screen', 'tournament'];

const Left = createContext<string | undefined>(undefined);
const Hold = createContext<(code: string | undefined) => void>(() => {});

export function HeldSeatProvider({ children }: { children: ReactNode }): ReactNode {
  const [code, setCode] = useState<string>();
  const { page } = useRoute();
  const isAway = page !== 'room';
  useEffect(() => {
    const timer = isAway ? setTimeout(setCode, GONE_MS, undefined) : undefined;
    return () => clearTimeout(timer);
  }, [isAway]);
  return (
    <Hold value={setCode}>
      <Left value={MATCH_PAGES.includes(page) ? undefined : code}>{children}</Left>
    </Hold>
  );
}

/** Is told the code of the room in which this page is playing against the clock, or that there is none. */
export function useHoldSeat(): (code: string | undefined) => void {
  return use(Hold);
}

export function BackToMatch(): ReactNode {
  const t = useText('common');
  const code = use(Left);
  if (!code) return null;
  return (
    <LinkButton variant="accent" href={roomHref(code)}>
      {t('backToMatch')}
    </LinkButton>
  );
}
