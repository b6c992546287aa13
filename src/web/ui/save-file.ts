/** Safari reads a download's address some time after the click. */
const KEEP_MS = 60_000;

/** Hands the player a text as a download. */
export function saveFile(name: string, text: string, type: string = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
