import { Component, type ReactNode } from 'react';
import { COMMON_TEXT } from '../text/common.ts';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { Notice } from './States.tsx';

function Crashed(): ReactNode {
  const t = useText(COMMON_TEXT);
  return (
    <Notice title={t('failed')} text={t('crashed')}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </Notice>
  );
}

/** Keeps a part that throws, or whose code fails to load, from blanking the whole page. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
