import { Component, type ComponentType, Fragment, type ReactNode } from 'react';
import { isUnreachable, reloadIfReachable } from '../api.ts';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { Notice } from './States.tsx';
import { useAction } from './use-action.ts';

interface Props {
  /** Goes round the notice, where it takes the place of a whole page. */
  readonly frame?: ComponentType<{ children: ReactNode }>;
  readonly children: ReactNode;
}

interface State {
  readonly cause?: 'crashed' | 'incomplete';
}

function Crashed({ cause, alone }: Required<State> & { alone: boolean }): ReactNode {
  const t = useText('common');
  const { run, busy, error } = useAction();
  return (
    <Notice
      alone={alone}
      icon={cause === 'incomplete' ? 'plug' : undefined}
      title={t('failed')}
      text={t(error === undefined ? cause : 'stillUnreachable')}
    >
      <Button variant="primary" onClick={() => run(reloadIfReachable)}>
        {t(busy ? 'loading' : cause === 'incomplete' ? 'retry' : 'reload')}
      </Button>
    </Notice>
  );
}

/** Keeps a part that throws, or whose code fails to load, from blanking the whole page. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { cause: isUnreachable(error) ? 'incomplete' : 'crashed' };
  }

  override render(): ReactNode {
    const { frame: Frame = Fragment, children } = this.props;
    const { cause } = this.state;
    if (!cause) return children;
    return (
      <Frame>
        <Crashed cause={cause} alone={Frame !== Fragment} />
      </Frame>
    );
  }
}
