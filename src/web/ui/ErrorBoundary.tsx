import { Component, type ComponentType, Fragment, type ReactNode } from 'react';
import { isUnreachable } from '../api.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { Notice } from './States.tsx';

interface Props {
  /** Goes round the notice, where it takes the place of a whole page. */
  readonly frame?: ComponentType<{ children: ReactNode }>;
  readonly children: ReactNode;
}

interface State {
  readonly cause?: 'crashed' | 'unreachable';
}

function Crashed({ cause }: Required<State>): ReactNode {
  const t = useText(COMMON_TEXT);
  return (
    <Notice title={t('failed')} text={t(cause)}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </Notice>
  );
}

/** Keeps a part that throws, or whose code fails to load, from blanking the whole page. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { cause: isUnreachable(error) ? 'unreachable' : 'crashed' };
  }

  override render(): ReactNode {
    const { frame: Frame = Fragment, children } = this.props;
    const { cause } = this.state;
    if (!cause) return children;
    return (
      <Frame>
        <Crashed cause={cause} />
      </Frame>
    );
  }
}
