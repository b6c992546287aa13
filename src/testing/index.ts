// The `coinop/testing` import. Whatever is named here must keep working for good.

export { playBot } from './play-bot.ts';
