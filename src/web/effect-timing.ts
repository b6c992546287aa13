import { options } from 'preact';

/** By default effects wait for the next frame, and a key pressed meanwhile would find no listener. */
export function runEffectsPromptly(): void {
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
}
