import '@fontsource/press-start-2p/400.css';
import './theme/global.css';
import { createRoot } from 'react-dom/client';
import { stopInputMethodKeys } from '../client/input/input-method.ts';
import { App } from './App.tsx';
import { runEffectsPromptly } from './effect-timing.ts';
import { keepPictures } from './shell/kept-pictures.ts';
import { keepForOffline } from './shell/offline.ts';

runEffectsPromptly();

if (new URL(document.URL).username) {
  // A link with a proxy's password in it would load each script under two addresses. The browser has kept the password.
  location.replace(location.origin + location.pathname + location.search + location.hash);
} else {
  // A shared link's query is for chat apps, and would stay in the address from page to page.
  if (/^\?(invite|tournament|challenge|replay|play|sign-in)=/.test(location.search))
    history.replaceState(history.state, '', location.pathname + location.hash);
  stopInputMethodKeys();
  keepPictures();
  if (import.meta.env.PROD) addEventListener('load', keepForOffline);
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
}
