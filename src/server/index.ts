// The `coinop/server` import. Whatever is named here must keep working for good.

export { type Arcade, createArcade } from './arcade.ts';
export type { ArcadeEvents } from './events/events.ts';
export type { ArcadeOptions, Identity } from './options.ts';
