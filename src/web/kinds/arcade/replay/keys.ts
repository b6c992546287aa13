import { isForPage, Subscriptions, worksWidget } from '../../../../client/input/page.ts';
import type { TextKey } from '../../../text/catalog.ts';
import { type ReplayPlayer, SPEEDS } from './replay-player.ts';

const SKIP_SECONDS = 5;

interface Shortcut {
  readonly label: TextKey<'replay'>;
  /** By `KeyboardEvent.key`, so that the help is true on every layout. */
  readonly keys: Readonly<Record<string, (replayPlayer: ReplayPlayer) => void>>;
  /** What the help shows for the keys, where that is not their names. */
  readonly caps?: readonly string[];
}

function skip(replayPlayer: ReplayPlayer, direction: number): void {
  replayPlayer.seek(replayPlayer.position + direction * SKIP_SECONDS * replayPlayer.tickRate);
}

function shiftSpeed(replayPlayer: ReplayPlayer, direction: number): void {
  replayPlayer.setSpeed(SPEEDS[SPEEDS.indexOf(replayPlayer.speed) + direction] ?? replayPlayer.speed);
}

function togglePlay(replayPlayer: ReplayPlayer): void {
  replayPlayer.setPlaying(!replayPlayer.playing);
}

export const SHORTCUTS: readonly Shortcut[] = [
  { label: 'keyPlay', keys: { ' ': togglePlay, p: togglePlay }, caps: ['Space', 'P'] },
  {
    label: 'keySkip',
    keys: { arrowleft: (p) => skip(p, -1), arrowright: (p) => skip(p, 1) },
    caps: ['←', '→'],
  },
  { label: 'keyStep', keys: { ',': (p) => p.nudge(-1), '.': (p) => p.nudge(1) } },
  {
    label: 'keySpeed',
    keys: { arrowdown: (p) => shiftSpeed(p, -1), arrowup: (p) => shiftSpeed(p, 1) },
    caps: ['↓', '↑'],
  },
  { label: 'keyEnds', keys: { home: (p) => p.seek(0), end: (p) => p.seek(Infinity) }, caps: ['Home', 'End'] },
  { label: 'keyFollow', keys: { f: (p) => p.follow((p.followed + 1) % p.replay.seats.length) }, caps: ['F'] },
];

/** Returns the function that stops listening. */
export function listenForKeys(replayPlayer: ReplayPlayer): () => void {
  const subscriptions = new Subscriptions();
  subscriptions.on(window, 'keydown', (event) => {
    // These keys work the seek bar and the speed too, and keep working when either has the focus.
    const onTransport =
      event.target instanceof Element && event.target.matches('[data-transport] :is(input, select)');
    const chord = event.altKey || event.ctrlKey || event.metaKey;
    if (onTransport ? chord : isForPage(event) || worksWidget(event)) return;
    const key = event.key?.toLowerCase();
    const act = SHORTCUTS.find(({ keys }) => Object.hasOwn(keys, key))?.keys[key];
    if (!act) return;
    event.preventDefault();
    if (!(event.repeat && act === togglePlay)) act(replayPlayer);
  });
  return subscriptions.stop;
}
