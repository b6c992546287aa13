// The `coinop/client` import. Whatever is named here must keep working for good.

export { type Mounted, type MountSetup, mount } from './embed/mount.ts';
export { Controls } from './input/controls.ts';
export type { ControlsOptions } from './input/controls-options.ts';
export { Gestures, type GesturesOptions } from './input/gestures.ts';
