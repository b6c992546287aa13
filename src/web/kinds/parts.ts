import { useMemo } from 'react';
import { useLoad } from '../use-load.ts';
import { KIND_UIS } from './index.ts';
import type { KindParts } from './kind-ui.ts';

export async function loadKindPart<Part extends keyof KindParts>(
  kind: string,
  part: Part,
): Promise<KindParts[Part]> {
  const ui = KIND_UIS.get(kind);
  if (!ui) throw new Error(`This site cannot show games of the kind "${kind}".`);
  const parts = { ...(part !== 'picture' && (await ui.pages()).default), picture: ui.picture };
  return (await parts[part]?.())?.default as KindParts[Part];
}

/** One part of a kind, once it has come. A script that is lost goes to the nearest error boundary. */
export function useKindPart<Part extends keyof KindParts>(
  kind: string | undefined,
  part: Part,
): KindParts[Part] | undefined {
  const loaded = useLoad(useMemo(() => (kind ? () => loadKindPart(kind, part) : undefined), [kind, part]));
  if (loaded.status === 'failed') throw loaded.error;
  return loaded.status === 'ready' ? loaded.value : undefined;
}
