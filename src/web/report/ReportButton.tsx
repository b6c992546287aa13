import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import type { Reportable } from './reportable.ts';

const ReportDialog = lazy(() => import('./ReportDialog.tsx'));

interface Props {
  /** One name, or chat lines to choose from. */
  readonly of: readonly Reportable[];
  /** It says what it does in words too. */
  readonly worded?: boolean;
  readonly className?: string;
}

export function ReportButton({ of, worded, className }: Props): ReactNode {
  const t = useText('report');
  // As they were when it opened, so that a new line does not move another under the finger.
  const [offered, setOffered] = useState<readonly Reportable[]>();
  const label = of[0].text === undefined ? t('name', { name: of[0].name }) : t('line');
  return (
    <>
      <Button
        variant="quiet"
        small
        className={className}
        aria-label={worded ? undefined : label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOffered(of)}
      >
        <Icon name="flag" />
        {worded && t('thisName')}
      </Button>
      {offered && (
        <Suspense>
          <ReportDialog offered={offered} onClose={() => setOffered(undefined)} />
        </Suspense>
      )}
    </>
  );
}
