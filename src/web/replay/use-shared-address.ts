import { useEffect } from 'react';
import { linkTo, sharedLink } from '../room/links.ts';

/** A replay is passed on from the address bar, so while it is shown, that holds what a chat app needs. */
export function useSharedAddress(id: string): void {
  useEffect(() => {
    if (!id) return undefined;
    history.replaceState(history.state, '', sharedLink(location.hash, ['replay', id]));
    return () => history.replaceState(history.state, '', linkTo(location.hash));
  }, [id]);
}
