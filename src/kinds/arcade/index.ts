import type { Kind, RoomGame } from '../../room/kind.ts';
import { LIMITS } from '../../room/limits.ts';
import { PARTY_SETTINGS, realtimeSettings } from '../realtime/settings.ts';
import { type ArcadeGameClass, tickRateOf } from './contract.ts';
import { ArcadeHost } from './match/host.ts';
import { targetsOf } from './medals.ts';
import type { Replay } from './replay.ts';
import { checkArcadeReplay } from './replay-check.ts';
import { arcadeVerdicts } from './verdicts.ts';

function load(rules: unknown, bundle: string): RoomGame {
  if (typeof rules !== 'function') throw new Error('its default export is not a class');
  const Game = rules as ArcadeGameClass;
  const { id, title, hint, family, keywords, version = 1, options } = Game;
  if (!title) throw new Error('it has no title');
  const labels = { id, kind: 'arcade', title, hint, family, keywords, version, bundle };
  const medals = targetsOf(Game);
  return {
    info: {
      ...labels,
      can: ['solo', 'offline', 'boards', 'video', ...(Game.teams ? ['teams' as const] : [])],
      tickRate: tickRateOf(Game),
      hasBot: !!Game.bot,
      medals: medals.length > 0 ? medals : undefined,
      seats: [1, LIMITS.seats],
    },
    options,
    kindSettings: realtimeSettings(Game),
    partySettings: family === 'board' ? undefined : PARTY_SETTINGS,
    open: (channel) => new ArcadeHost(Game, channel),
    asDemo: () => Game,
    asRuns: (replay) => ({ Game, replay }),
    verify: (replay) => arcadeVerdicts(Game, replay as Replay),
  };
}

/** Each seat plays its own run of one solo game: a race, or a battle if the game writes letters. */
export const arcade: Kind = { load, checkReplay: checkArcadeReplay };
