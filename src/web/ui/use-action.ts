import { useState } from 'react';

export interface AsyncAction {
  readonly busy: boolean;
  /** What the last attempt threw. */
  readonly error: unknown;
  /** Does some work, unless the last is still going. */
  run(work: () => unknown): Promise<void>;
}

/** The state of a button whose work takes time and may fail. */
export function useAction(): AsyncAction {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function run(work: () => unknown): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { busy: state.busy, error: state.error, run };
}
