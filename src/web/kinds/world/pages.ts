import type { KindPages } from '../kind-ui.ts';

const pages: KindPages = {
  home: () => import('./Home.tsx'),
  room: () => import('./room.tsx'),
  replay: () => import('./open-replay.tsx'),
  workbench: () => import('./dev/WorldBench.tsx'),
};

export default pages;
