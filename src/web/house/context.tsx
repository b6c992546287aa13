import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { type HouseRules, USUAL_RULES } from '../../room/house-rules.ts';
import { FIRST_RULES, HAS_SERVER, SERVER_URL } from '../config.ts';

const ASK_EVERY_MS = 30_000;
/** These are told by their room. */
const HAS_SOCKET = /^#\/(room|screen)\//;

const Rules = createContext(USUAL_RULES);
const Hear = createContext<(rules: HouseRules) => void>(() => {});

/** The host's rules come with the page, which asks again only while it is in view and in no room. */
export function HouseProvider({ children }: { children: ReactNode }): ReactNode {
  const [rules, setRules] = useState(FIRST_RULES ?? USUAL_RULES);
  useEffect(() => {
    if (!HAS_SERVER) return undefined;
    // Not by `callApi`, which would reload in the middle of a game if a sign-in had lapsed.
    const ask = (): void => {
      if (document.hidden || !navigator.onLine || HAS_SOCKET.test(location.hash)) return;
      fetch(`${SERVER_URL}api/house-rules`)
        .then(async (answer) => answer.ok && setRules(await answer.json()))
        .catch(() => {});
    };
    if (!FIRST_RULES) ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
  return (
    <Rules value={rules}>
      <Hear value={setRules}>{children}</Hear>
    </Rules>
  );
}

export function useHouseRules(): HouseRules {
  return use(Rules);
}

/** Takes rules that have been heard of in another way. */
export function useHearRules(): (rules: HouseRules) => void {
  return use(Hear);
}
