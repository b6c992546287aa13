import { useCallback, useEffect, useState } from 'react';
import type { Today } from '../../api/answers.ts';
import { usePlayer } from '../player/context.tsx';
import { type Loadable, useLoad } from '../use-load.ts';

const TICK_MS = 500;

interface Dated extends Today {
  /** When the day ends by this device's clock, however wrong that is. */
  readonly deadline: number;
}

/** Today's challenge, and the whole seconds that are left of it. It moves on to the next day by itself. */
export function useToday(): [Loadable<Today>, number] {
  const player = usePlayer();
  const fetchToday = useCallback(async (): Promise<Dated> => {
    const answer = await player.look('GET api/days/today');
    return { ...answer, deadline: Date.now() + answer.endsAt - answer.now };
  }, [player]);
  const [load, setLoad] = useState(() => fetchToday);
  const [now, setNow] = useState(Date.now);
  const today = useLoad(load);
  const deadline = today.status === 'ready' ? today.value.deadline : undefined;

  useEffect(() => {
    if (deadline === undefined) return undefined;
    const timer = setInterval(() => {
      setNow(Date.now());
      if (Date.now() >= deadline) setLoad(() => () => fetchToday());
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [deadline, fetchToday]);
  return [today, Math.max(0, Math.floor(((deadline ?? now) - now) / 1000))];
}
