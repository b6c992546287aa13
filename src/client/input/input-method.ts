/** The `keyCode` of a key that an input method has taken. */
const PROCESS_KEY = 229;

/** Whether a key is composing text. Safari ends a composition before its last key, which only `keyCode` then marks. */
export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === PROCESS_KEY;
}

/** Keeps an input method's keys from every other listener of the page, so call it before any is added. */
export function stopInputMethodKeys(): void {
  const stop = (event: KeyboardEvent): void => {
    if (!isForInputMethod(event)) return;
    event.stopImmediatePropagation();
    // The browser itself would close a dialog, or empty a search box.
    if (event.key === 'Escape') event.preventDefault();
  };
  addEventListener('keydown', stop, true);
}
