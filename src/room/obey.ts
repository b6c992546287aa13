// What each of a member's commands does, and who may give it.

import { seatOf } from './kind.ts';
import type { Member } from './members.ts';
import type { Command, RoomSettings } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { removeMember, type WholeRoom } from './whole-room.ts';

const HOST_COMMANDS = new Set<Command['type']>([
  'configure',
  'configureSeat',
  'addBot',
  'kick',
  'mute',
  'start',
  'shuffleTeams',
  'endSeries',
  'endCup',
  'skip',
]);

/** A tournament has chosen who has a seat. */
const SEATING_COMMANDS = new Set<Command['type']>(['watch', 'takeStation', 'team']);

function checkHost({ matches }: WholeRoom, member: Member, now: number): void {
  if (member.id !== matches.hostId(now)) throw new Refusal('not-host', 'Only the host can do that.');
}

function configure({ lobby, matches, services }: WholeRoom, changes: Partial<RoomSettings>): void {
  if (matches.playing) throw new Refusal('not-now', 'The settings cannot change during a match.');
  if (matches.cup?.isOver === false) throw new Refusal('not-now', 'The settings cannot change during a cup.');
  const before = lobby.settings;
  if (changes.game !== undefined && changes.game !== before.game && services.house.hides(changes.game))
    throw new Refusal(
      'unknown-game',
      `This arcade has no game ${JSON.stringify(changes.game.slice(0, 40))}.`,
    );
  lobby.configure(changes);
  const { game, wins } = lobby.settings;
  if (game !== before.game || wins !== before.wins) matches.series.state = undefined;
}

function kick(room: WholeRoom, host: Member, id: number, now: number): void {
  const plan = room.matches.playing?.plan;
  if (id === host.id) throw new Refusal('not-now', 'The host can leave, but not be removed.');
  // Or a host who was losing would win the rating.
  if (plan?.rated && seatOf(plan, id) !== null)
    throw new Refusal('not-now', 'A player cannot be removed during a rated match.');
  removeMember(room, room.members.get(id), 'kicked', now);
}

function goOnWithout(room: WholeRoom, asker: Member, absent: Member, now: number): void {
  const { playing } = room.matches;
  if (!playing?.waitsFor(asker.id) || !playing.isOverdue(absent, now)) {
    throw new Refusal(
      'not-now',
      'Its players can go on without someone whose turn it is, and who has been gone for five minutes.',
    );
  }
  removeMember(room, absent, 'vanished', now);
}

function leaveStation(room: WholeRoom, sender: Member, leaver: Member, now: number): void {
  if (leaver === sender) leaver.station = undefined;
  else if (leaver.via === sender.id) removeMember(room, leaver, 'left', now);
  else throw new Refusal('not-now', 'They are not at your screen.');
}

/** Throws a `Refusal` for what the member may not do just now. */
export function obey(
  room: WholeRoom,
  member: Member,
  command: Exclude<Command, { type: 'match' | 'ping' }>,
  now: number,
): void {
  const { members, lobby, chat, matches, outbox } = room;
  if (HOST_COMMANDS.has(command.type)) checkHost(room, member, now);
  if (matches.pairing && SEATING_COMMANDS.has(command.type))
    throw new Refusal('not-now', 'The tournament has chosen who plays here.');
  // The host may have just picked another game, and then the page will send again.
  if ('game' in command && command.game !== lobby.settings.game) return;
  switch (command.type) {
    case 'chat':
    case 'phrase':
      chat.say(member, command, now);
      return;
    case 'ignore':
      chat.ignore(member, members.get(command.member), command.ignored);
      return;
    case 'prefer':
    case 'bring':
      if (command.type === 'prefer') lobby.prefer(member, command.opts);
      else lobby.bring(member, command.loadout);
      // Nobody else is shown these.
      outbox.changed = true;
      return;
    case 'watch':
      members.setWatching(member, command.watching, lobby.seats);
      if (command.watching)
        for (const companion of members.companionsOf(member)) removeMember(room, companion, 'left', now);
      break;
    case 'takeStation':
      lobby.takeStation(member, command.station);
      break;
    case 'leaveStation':
      leaveStation(room, member, members.get(command.member), now);
      break;
    case 'team': {
      const moved = members.get(command.member);
      if ((moved.via ?? moved.id) !== member.id) checkHost(room, member, now);
      lobby.setTeam(moved, command.team);
      break;
    }
    case 'shuffleTeams':
      lobby.shuffleTeams();
      break;
    case 'rematch':
      matches.askForRematch(member, now);
      break;
    case 'leave':
      removeMember(room, member, 'left', now);
      break;
    case 'goOnWithout':
      goOnWithout(room, member, members.get(command.member), now);
      break;
    case 'kick':
      kick(room, member, command.member, now);
      break;
    case 'mute':
      chat.mute(members.get(command.member), command.muted);
      break;
    case 'addBot':
      lobby.addBot(command.level, command.loadout);
      break;
    case 'configure':
      configure(room, command.settings);
      break;
    case 'configureSeat':
      lobby.configureSeat(members.get(command.member), command.opts);
      break;
    case 'start':
      matches.start(now, command.guided);
      break;
    case 'vote':
      matches.cup?.vote(member, command.choice);
      break;
    case 'ready':
      matches.cup?.noteReady(member);
      break;
    case 'endCup':
      matches.endCup(command.stage);
      break;
    case 'endSeries':
      matches.series.state = undefined;
      break;
    case 'skip':
      matches.skip(now);
      break;
  }
  outbox.noteChange();
}
