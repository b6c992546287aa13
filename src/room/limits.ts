/** The fixed limits, as docs/hosts/limits.md states them. Rates are settings: see src/server/settings.ts. */
export const LIMITS = {
  /** Characters as a person counts them. */
  name: 16,
  chatLine: 300,
  /** How many a room keeps, for a latecomer to read and for anyone to report. */
  chatLines: 50,
  notice: 200,
  reportsPerDay: 20,
  requestBytes: 1_000_000,
  messageBytes: 16_000,
  fileBytes: 5_000_000,
  seats: 100,
  spectators: 200,
  screens: 20,
  /** The most wins that a series can be played to. */
  wins: 15,
  cupGames: 12,
  entrants: 256,
  tournamentTitle: 40,
  /** Those of one organiser that have yet to end. */
  tournaments: 10,
} as const;
