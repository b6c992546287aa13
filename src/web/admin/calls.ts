import { createContext, use, useCallback, useEffect, useState } from 'react';
import { ADMIN_HEADER } from '../../api/admin-header.ts';
import type { AnswerOf, RouteName } from '../../api/routes.ts';
import { Refusal } from '../../room/refusal.ts';
import { type ApiCall, fetchJson } from '../api.ts';
import type { Loadable } from '../use-load.ts';

export const ADMIN_HEADERS: Readonly<Record<string, string>> = { [ADMIN_HEADER]: '1' };

export function callAdmin<Name extends RouteName>(
  ...[name, request]: ApiCall<Name>
): Promise<AnswerOf<Name>> {
  return fetchJson(name, { ...(request as object), headers: ADMIN_HEADERS }) as Promise<AnswerOf<Name>>;
}

function isSignedOut(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'not-admin';
}

/** What the parts of the page share. */
export interface Desk {
  /** Rises whenever the admin has done something, so that all that is shown is read again. */
  readonly changes: number;
  changed(): void;
  signedOut(): void;
}

export const DeskContext = createContext<Desk>({ changes: 0, changed() {}, signedOut() {} });

/** What a route answers, read again after each change and now and then while in view. The last answer stays up meanwhile. */
export function useFresh<Name extends RouteName>(
  everyMs: number,
  ...call: ApiCall<Name>
): Loadable<AnswerOf<Name>> {
  const { changes, signedOut } = use(DeskContext);
  const [state, setState] = useState<Loadable<AnswerOf<Name>>>({ status: 'loading' });
  // As text, the call stays the same from one render to the next.
  const asked = JSON.stringify(call);
  useEffect(() => {
    let latest: object | undefined;
    function read(): void {
      const own = {};
      latest = own;
      callAdmin<Name>(...(JSON.parse(asked) as ApiCall<Name>)).then(
        (value) => latest === own && setState({ status: 'ready', value }),
        (error) => {
          if (isSignedOut(error)) signedOut();
          else if (latest === own) setState({ status: 'failed', error, retry: read });
        },
      );
    }
    read();
    const timer = everyMs ? setInterval(() => document.hidden || read(), everyMs) : undefined;
    return () => {
      latest = undefined;
      clearInterval(timer);
    };
  }, [asked, everyMs, changes, signedOut]);
  return state;
}

/** Calls a route that changes something. Whether it works or not, the page is then read again. */
export function useChange(): typeof callAdmin {
  const { changed } = use(DeskContext);
  return useCallback(
    <Name extends RouteName>(...call: ApiCall<Name>) => callAdmin<Name>(...call).finally(changed),
    [changed],
  );
}
