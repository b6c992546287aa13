import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import type { PromptView } from '../../../../kinds/table/view.ts';
import { ClickQueue } from './click-queue.ts';
import type { TableActions } from './context.ts';

/** The function that answers a prompt with a click. It is the same one from prompt to prompt. */
export function useClicks(
  prompt: PromptView | undefined,
  send: ((command: TableCommand) => void) | undefined,
): TableActions['click'] {
  const [queue] = useState(() => new ClickQueue());
  const follow = useEffectEvent((next: PromptView | undefined) => {
    const command = queue.follow(next, performance.now());
    if (command) send?.(command);
  });
  useEffect(() => follow(prompt), [prompt]);
  const latest = useRef({ prompt, send });
  latest.current = { prompt, send };

  return useCallback(
    (click, repeated) => {
      const { prompt, send } = latest.current;
      // On a quick connection, the second half of a double click would answer the next prompt.
      if (!prompt || !send || (repeated && prompt.kind !== 'share')) return;
      const command = queue.add(click, prompt, performance.now());
      if (command) send(command);
    },
    [queue],
  );
}
