import type { Credentials } from '../../api/answers.ts';
import type { LocalPlayer } from './player.ts';

/** Passes the browser to another player, or with none to someone new. The one who leaves can be switched back to. */
export async function switchPlayer(player: LocalPlayer, next?: Credentials): Promise<void> {
  const { choices, tokens, former } = player.store.read().keyring;
  const leaving = player.current?.token;
  const others = (list: readonly string[]): string[] =>
    list.filter((token) => token !== leaving && token !== next?.token);
  const keyring = {
    choices: choices + 1,
    tokens: [...(next ? [next.token] : []), ...others(tokens)],
    former: [...(leaving && leaving !== next?.token ? [leaving] : []), ...others(former)],
  };
  player.remember({ keyring, player: next, typedName: '' });
  // Only the cookie is still to be told, and the next page does that if this fails.
  await player.resume().catch(() => {});
}
