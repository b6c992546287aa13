// Loads a game's bundle, and puts it through every trial of its kind.
import { kindIdOf } from '../../room/kind.ts';
import { KIND_TESTS } from '../kinds/index.ts';
import { stackOf } from './finding.ts';
import { BUNDLE_NAME, type CheckContext, send } from './job.ts';

export async function examine(source: string, context: CheckContext): Promise<void> {
  let game: { readonly id?: unknown; readonly kind?: unknown } | undefined;
  try {
    const named = Buffer.from(`${source}\n//# sourceURL=${BUNDLE_NAME}`).toString('base64');
    game = (await import(/* @vite-ignore */ `data:text/javascript;base64,${named}`)).default;
  } catch (error) {
    const fix =
      'The same module runs in browsers and on the server, so it can use nothing that only one has.';
    return context.find({ kind: 'load', message: `Loading it threw ${error}`, fix, stack: stackOf(error) });
  }
  send({ type: 'game', id: typeof game?.id === 'string' ? game.id : undefined });
  const tests = KIND_TESTS.get(kindIdOf(game ?? {}));
  if (tests) return tests.examine(game, source, context);
  const fix = `Make it one of ${[...KIND_TESTS.keys()].join(', ')}, or leave it out for an arcade game.`;
  context.find({
    kind: 'contract',
    message: `"kind" is ${JSON.stringify(game?.kind)}, which is no kind of game.`,
    fix,
  });
}
