// The page that `coinop build` makes of one game. Beyond what `mount` gives, it offers choices and keeps bests.
import { translate } from '../../engine/text.ts';
import type { ArcadeGameClass, Mode } from '../../kinds/arcade/contract.ts';
import { MEDALS, medalCount, targetsOf } from '../../kinds/arcade/medals.ts';
import { resultOf } from '../../kinds/arcade/verify.ts';
import { isWorldGame, type WorldGameClass } from '../../kinds/world/contract.ts';
import type { HostFiles } from '../audio/files.ts';
import { type Best, bestKey, bestUnder, improves } from '../bests.ts';
import { figureText, rankedText } from '../figures.ts';
import type { ScreenMatch } from '../screen-match.ts';
import type { SoloRun } from '../solo-run.ts';
import { writeBests } from '../stored-bests.ts';
import { embeddableArcade } from './arcade.ts';
import { type Embeddable, Embedded } from './embedded.ts';
import type { Choice } from './view.ts';
import { EMBED_WORDS as WORDS } from './words.ts';
import { embeddableWorld } from './world.ts';

/** The next medal and what it takes, or that gold is won. */
function medalNote(
  Game: ArcadeGameClass,
  mode: Mode | undefined,
  best: Best | undefined,
  language: string,
): string {
  const targets = targetsOf(Game).find((each) => each.mode === (mode?.id ?? ''));
  if (!targets) return '';
  const won = best ? medalCount(targets, { ...best, won: true }) : 0;
  if (won === MEDALS.length) return translate(WORDS.goldWon, language);
  return `${translate(WORDS[MEDALS[won]], language)} ${figureText(Game, targets.rank, targets.figures[won], language)}`;
}

function arcadePage(Game: ArcadeGameClass): Embeddable<SoloRun> {
  const { modes = [] } = Game;
  const maps = Object.entries(Game.assets?.maps ?? {});
  const modeChoice: Choice = { label: WORDS.mode, values: modes.map(({ title }) => title), chosen: 0 };
  const mapNames = maps.length > 1 ? maps.map(([name]) => name) : [];
  const mapChoice: Choice = { label: WORDS.map, values: [WORDS.usualMap, ...mapNames], chosen: 0 };
  const mode = (): Mode | undefined => modes[modeChoice.chosen];
  const mapText = (): string => maps[mapChoice.chosen - 1]?.[1] ?? '';
  const rank = (): Mode['rank'] => mode()?.rank ?? 'score';
  const key = (): string => bestKey(Game, mode(), mapText());
  const plain = embeddableArcade(Game, {});
  return {
    ...plain,
    choices: [modeChoice, mapChoice],
    start: (input, people) =>
      embeddableArcade(Game, { opts: mode()?.opts, mapText: mapText() }).start(input, people),
    ending(run, language): [string, string] {
      const [heading, score] = plain.ending(run, language);
      const result = resultOf(run.runner);
      return [
        heading,
        rank() === 'ticks' && result.won ? rankedText(Game, 'ticks', result, language) : score,
      ];
    },
    report({ runner }): void {
      const { score, ticks, won } = resultOf(runner);
      if (improves(rank(), { score, ticks, won }, bestUnder(undefined, key())))
        writeBests(undefined, { [key()]: { score, ticks } });
    },
    note(language): string {
      const best = bestUnder(undefined, key());
      const notes = [
        best && `${translate(WORDS.best, language)} ${rankedText(Game, rank(), best, language)}`,
        mapText() === '' && medalNote(Game, mode(), best, language),
      ];
      return notes.filter(Boolean).join(' · ');
    },
  };
}

function worldPage(World: WorldGameClass): Embeddable<ScreenMatch> {
  const hasBots = World.bot && !World.together;
  const levels: Choice = { label: WORDS.botLevel, values: hasBots ? [...'12345'] : [], chosen: 1 };
  return {
    ...embeddableWorld(World, {}),
    choices: [levels],
    start: (input, people) => embeddableWorld(World, { level: levels.chosen + 1 }).start(input, people),
  };
}

/** Fills the page with a game. `files` are the paths, under assets/, of the maker's replacements. */
export function openGamePage(Game: ArcadeGameClass | WorldGameClass, paths: readonly string[]): void {
  const [language] = navigator.language.split('-');
  const addressOf = (path: string): string => `assets/${path.split('/').map(encodeURIComponent).join('/')}`;
  const files: HostFiles = Object.fromEntries(paths.map((path) => [path, addressOf(path)]));
  document.title = translate(Game.title, language);
  if (isWorldGame(Game)) new Embedded(document.body, worldPage(Game), language, files);
  else new Embedded(document.body, arcadePage(Game), language, files);
}
