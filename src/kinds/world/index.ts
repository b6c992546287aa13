import type { Kind, RoomGame } from '../../room/kind.ts';
import type { Ability } from '../../room/protocol.ts';
import { tickRateOf } from '../arcade/contract.ts';
import { PARTY_SETTINGS, realtimeSettings } from '../realtime/settings.ts';
import { playedByBots } from './as-arcade.ts';
import { playedAsRecorded } from './as-recorded.ts';
import { isWorldGame, seatsProblem } from './contract.ts';
import { WorldHost } from './match/host.ts';
import { checkWorldReplay, type WorldReplay, worldVerdicts } from './replay.ts';

function load(Game: unknown, bundle: string): RoomGame {
  if (!isWorldGame(Game)) throw new Error('its default export is not a class');
  const { id, title, hint, family = 'party', keywords, version = 1, options } = Game;
  const problem = title ? seatsProblem(Game) : 'it has no title';
  if (problem) throw new Error(problem);
  const can: Ability[] = [
    'offline',
    'video',
    'shareScreen',
    ...(Game.together ? (['together'] as const) : []),
    ...(Game.teams && !Game.together ? (['teams'] as const) : []),
  ];
  const labels = { id, kind: 'world', title, hint, family, keywords, version, bundle };
  return {
    info: {
      ...labels,
      can,
      tickRate: tickRateOf(Game),
      hasBot: !!Game.bot,
      seats: [Game.seats[0], Game.seats[1]],
    },
    options,
    kindSettings: realtimeSettings(Game),
    partySettings: PARTY_SETTINGS,
    open: (channel) => new WorldHost(Game, channel),
    asDemo: () => playedByBots(Game),
    asRuns: (replay) => playedAsRecorded(Game, replay as WorldReplay),
    verify: (replay) => worldVerdicts(Game, replay as WorldReplay),
  };
}

/** Every seat plays in one world, which each page runs ahead of the server and corrects. */
export const world: Kind = { load, checkReplay: checkWorldReplay };
