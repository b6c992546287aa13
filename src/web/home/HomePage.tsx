import { lazy, type ReactNode, Suspense } from 'react';
import { Page } from '../shell/Page.tsx';
import { Loading } from '../ui/States.tsx';

const Hall = lazy(() => import('../hall/Hall.tsx'));

export function HomePage(): ReactNode {
  return (
    <Page>
      <Suspense fallback={<Loading />}>
        <Hall />
      </Suspense>
    </Page>
  );
}
