import { Rng } from '../../../engine/rng.ts';
import { clearingClicks, clicksInView, randomChoice } from '../../../kinds/table/choice.ts';
import type { Click } from '../../../kinds/table/commands.ts';
import { loadTableMirror, type TableMirror } from '../../../kinds/table/match/mirror.ts';
import type { MatchMirror } from '../../../room/kind.ts';
import type { KindPlayer, Policy } from '../kind-tests.ts';

/** Answers prompts one click at a time, since each click must quote the prompt as the last one left it. */
function play(mirror: MatchMirror, policy: Policy): () => void {
  const match = mirror as TableMirror;
  const random = new Rng(0);
  let clicks: Click[] = [];
  let answered: number | undefined;
  return () => {
    const { view } = match;
    if (!view.prompt || !policy.choose) {
      [clicks, answered] = [[], undefined];
    } else if (view.prompt.id !== answered) {
      if (clicks.length === 0) clicks = clearingClicks(view);
      if (clicks.length === 0)
        clicks = clicksInView(view.prompt, policy.choose(view) ?? randomChoice(view, random) ?? []);
      answered = view.prompt.id;
      const [click, ...rest] = clicks;
      clicks = rest;
      match.send({ ...click, prompt: answered });
    }
  };
}

export const tablePlayer: KindPlayer = { loadMirror: loadTableMirror, play };
