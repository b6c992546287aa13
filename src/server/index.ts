// The `coinop/server` import. Whatever is named here must keep working for good.

export { type Arcade, createArcade } from './arcade.ts';
export type { ArcadeOptions } from './settings.ts';
