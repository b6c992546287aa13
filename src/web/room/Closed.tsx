import type { ReactNode } from 'react';
import { Refusal } from '../../room/refusal.ts';
import { HOME } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { useErrorText } from '../text/refusals.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Notice } from '../ui/States.tsx';

interface Props {
  /** A farewell, a refusal, or whatever else was thrown on the way in. */
  readonly cause: unknown;
  readonly enter?: (watch?: boolean) => void;
}

interface Explanation {
  readonly icon?: string;
  readonly title: string;
  readonly text?: string;
  readonly offer?: readonly [label: string, action: () => void];
}

/** Says why this page is not in the room, and offers the way in where there is one. */
export function Closed({ cause, enter }: Props): ReactNode {
  const t = useText('room');
  const common = useText('common');
  const refusal = useText('roomRefusals');
  const errorText = useErrorText('roomRefusals');

  function explain(): Explanation {
    switch (cause instanceof Refusal ? cause.code : cause) {
      case 'bad-code':
      case 'no-such-room':
        return { title: t('noRoom') };
      case 'room-full':
        return { icon: 'eye', title: t('full'), offer: [t('watchInstead'), () => enter?.(true)] };
      case 'kicked':
        return { icon: 'close', title: t('kicked'), text: refusal('kicked') };
      case 'room-closed':
        return { icon: 'close', title: t('closedByHost') };
      case 'replaced':
        return {
          icon: 'swap',
          title: t('replaced'),
          text: t('replacedHint'),
          offer: [t('playHere'), () => enter?.()],
        };
      case 'stale-page':
        return { icon: 'coin', title: t('stale'), offer: [common('reload'), () => location.reload()] };
      default:
        return { icon: 'plug', title: common('failed'), offer: [common('retry'), () => enter?.()] };
    }
  }

  const { icon, title, text = errorText(cause), offer } = explain();
  return (
    <Page>
      <Notice alone icon={icon} title={title} text={text}>
        {offer && (
          <Button variant="primary" onClick={offer[1]}>
            {offer[0]}
          </Button>
        )}
        <LinkButton href={HOME}>{common('backHome')}</LinkButton>
      </Notice>
    </Page>
  );
}
