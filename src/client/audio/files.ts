/** A host's files: each path under assets/, and its address. */
export type HostFiles = Readonly<Record<string, string>>;

export const RECORDING_ENDINGS = ['mp3', 'ogg', 'wav'];

const MEGABYTE = 1024 * 1024;
const MAX_RECORDING_BYTES = 20 * MEGABYTE;
const TIMEOUT_MS = 20_000;

/** The addresses of the listed files that have a name, in the order of the given endings. */
export function addressesOf(files: HostFiles, name: string, endings: readonly string[]): string[] {
  const paths = Object.keys(files);
  return endings.flatMap((ending) => {
    const wanted = `${name}.${ending}`.toLowerCase();
    return paths.filter((path) => path.toLowerCase() === wanted).map((path) => files[path]);
  });
}

/** Read here because a content security policy may forbid fetching a data URL. */
function bytesOfDataUrl(url: string): ArrayBuffer {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  if (!url.slice(0, comma).endsWith(';base64')) throw new Error('Its data URL is not in base64.');
  const binary = atob(data);
  return Uint8Array.from(binary, (character) => character.charCodeAt(0)).buffer;
}

export async function fetchBytes(url: string, maxBytes: number): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  if (Number(response.headers.get('content-length')) > maxBytes) {
    await response.body?.cancel();
    throw new Error(`The file is larger than ${maxBytes / MEGABYTE} MB.`);
  }
  return response.arrayBuffer();
}

export async function loadRecording(context: BaseAudioContext, url: string): Promise<AudioBuffer> {
  const bytes = url.startsWith('data:') ? bytesOfDataUrl(url) : await fetchBytes(url, MAX_RECORDING_BYTES);
  return context.decodeAudioData(bytes);
}

/** Tells the host or maker, in the console, why a file is not heard. */
export function warnUnplayable(name: string, error: unknown): void {
  console.warn(`Cannot play ${name}: ${error instanceof Error ? error.message : error}`);
}
