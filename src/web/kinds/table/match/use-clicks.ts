import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import type { PromptView } from '../../../../kinds/table/view.ts';
import { ClickQueue } from './click-queue.ts';
import type { TableContextValue } from './context.ts';

/** The function that answers a prompt with a click. */
export function useClicks(
  prompt: PromptView | undefined,
  send: ((command: TableCommand) => void) | undefined,
): TableContextValue['click'] {
  const [queue] = useState(() => new ClickQueue());
  const follow = useEffectEvent((next: PromptView | undefined) => {
    const command = queue.follow(next, performance.now());
    if (command) send?.(command);
  });
  useEffect(() => follow(prompt), [prompt]);

  return useCallback(
    (click, repeated) => {
      // On a quick connection, the second half of a double click would answer the next prompt.
      if (!prompt || !send || (repeated && prompt.kind !== 'share')) return;
      const command = queue.add(click, prompt, performance.now());
      if (command) send(command);
    },
    [prompt, send, queue],
  );
}
