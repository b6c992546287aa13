import clockworkWaltz from '../../../content/music/clockwork-waltz.txt';
import dailyDash from '../../../content/music/daily-dash.txt';
import lastToken from '../../../content/music/last-token.txt';
import luckyTicket from '../../../content/music/lucky-ticket.txt';
import neonAlley from '../../../content/music/neon-alley.txt';
import nightShift from '../../../content/music/night-shift.txt';
import orbitGarden from '../../../content/music/orbit-garden.txt';
import paperKite from '../../../content/music/paper-kite.txt';

/** The built-in songs by track id, which is the file's name. */
export const SONGS: Readonly<Record<string, string>> = {
  'clockwork-waltz': clockworkWaltz,
  'daily-dash': dailyDash,
  'last-token': lastToken,
  'lucky-ticket': luckyTicket,
  'neon-alley': neonAlley,
  'night-shift': nightShift,
  'orbit-garden': orbitGarden,
  'paper-kite': paperKite,
};
