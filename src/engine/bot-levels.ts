export const BOT_LEVELS = [1, 2, 3, 4, 5] as const;

/** What a player is offered first. */
export const USUAL_BOT_LEVEL = 2;

export function checkBotLevel(level: number): void {
  if (!BOT_LEVELS.some((known) => known === level))
    throw new RangeError(`A bot's level must be 1, 2, 3, 4 or 5, not ${level}.`);
}
