/** Safari reads a download's address some time after the click. */
const KEEP_MS = 60_000;

/** Hands the player a file as a download. */
export function saveFile(name: string, content: BlobPart, type: string = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
