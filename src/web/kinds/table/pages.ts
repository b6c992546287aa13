import type { KindPages } from '../kind-ui.ts';

const pages: KindPages = {
  home: () => import('./home/TableHome.tsx'),
  room: () => import('./room.tsx'),
  replay: () => import('./open-replay.tsx'),
  workbench: () => import('./dev/TableBench.tsx'),
};

export default pages;
