import { Suspense } from 'react';
import '@fontsource/press-start-2p/400.css';
import '../theme/global.css';
import { createRoot } from 'react-dom/client';
import { stopInputMethodKeys } from '../../client/input/input-method.ts';
import { runEffectsPromptly } from '../effect-timing.ts';
import { SoundProvider } from '../sound/context.tsx';
import { SoundMenu } from '../sound/SoundMenu.tsx';
import { LanguageProvider } from '../text/language.tsx';
import { Workbench } from './Workbench.tsx';

// A fault deep in the kit must still have the maker's own call in its stack.
Object.assign(Error, { stackTraceLimit: 50 });

stopInputMethodKeys();
runEffectsPromptly();
createRoot(document.getElementById('root') as HTMLElement).render(
  <LanguageProvider>
    <SoundProvider>
      <Suspense>
        <Workbench />
      </Suspense>
      <SoundMenu />
    </SoundProvider>
  </LanguageProvider>,
);
