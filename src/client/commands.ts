import { PAD_START, watchPadPresses } from './input/pads.ts';
import { isForPage, Subscriptions, worksWidget } from './input/page.ts';

/** What a player asks of the page around a game. `'start'` is a pad's button, which both confirms and pauses. */
export type PlayCommand = 'pause' | 'restart' | 'confirm' | 'start';

// No game's button can be bound to these.
const KEYS: Readonly<Record<string, PlayCommand | undefined>> = {
  KeyP: 'pause',
  Escape: 'pause',
  KeyR: 'restart',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
};

/** Listens for commands from any pad, and from keys pressed within `target`. Returns a function that stops it. */
export function listenForCommands(target: EventTarget, obey: (command: PlayCommand) => void): () => void {
  const subscriptions = new Subscriptions();
  subscriptions.on(target, 'keydown', (event) => {
    const command = KEYS[event.code];
    if (!command || event.repeat || event.defaultPrevented || isForPage(event) || worksWidget(event)) return;
    event.preventDefault();
    obey(command);
  });
  subscriptions.add(watchPadPresses((button) => button === PAD_START && obey('start')));
  return subscriptions.stop;
}
