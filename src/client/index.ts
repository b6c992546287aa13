// The `coinop/client` import. Whatever is named here must keep working for good.

export type { MountSetup } from './embed/arcade.ts';
export type { Mounted } from './embed/embedded.ts';
export { mount } from './embed/mount.ts';
export type { WorldMountSetup } from './embed/world.ts';
export { Controls } from './input/controls.ts';
export type { ControlsOptions } from './input/controls-options.ts';
export { Gestures, type GesturesOptions } from './input/gestures.ts';
