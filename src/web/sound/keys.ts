import type { Sound } from '../../client/audio/sound.ts';

const UNTYPED_INPUTS = ['checkbox', 'radio', 'range', 'button', 'submit', 'file'];

function isTypedInto(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !UNTYPED_INPUTS.includes(target.type);
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('textarea, select'));
}

/** The letter printed on the key, or on a layout without Latin letters, the one in its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

/** M switches all sound, B the music, and N skips a track. Returns the function that stops listening. */
export function listenForSoundKeys(sound: Sound): () => void {
  const actions = new Map([
    ['m', () => sound.toggle()],
    ['b', () => sound.toggle('music')],
    ['n', () => sound.nextTrack()],
  ]);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTypedInto(event.target)) return;
    // Autofill sends key events that have no key.
    const action = event.key && actions.get(letterOf(event));
    if (!action) return;
    // A game's controls and the rebinding form claim a key by preventing its default, and may hear it after this.
    setTimeout(() => {
      if (!event.defaultPrevented) action();
    });
  }
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
