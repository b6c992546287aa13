import { useCallback, useEffect, useState } from 'react';

/** A flag that drops by itself, some milliseconds after it was last raised. */
export function useMoment(ms: number): [boolean, () => void] {
  const [raised, setRaised] = useState(0);
  useEffect(() => {
    if (raised === 0) return undefined;
    const timer = setTimeout(() => setRaised(0), ms);
    return () => clearTimeout(timer);
  }, [raised, ms]);
  return [raised > 0, useCallback(() => setRaised((count) => count + 1), [])];
}
