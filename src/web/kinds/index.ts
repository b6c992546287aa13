import type { KindUi } from './kind-ui.ts';

/** Every kind of game that the site can show. The server's are in src/kinds/index.ts. */
export const KIND_UIS: ReadonlyMap<string, KindUi> = new Map<string, KindUi>([
  ['arcade', { picture: () => import('./arcade/Picture.tsx'), pages: () => import('./arcade/pages.ts') }],
  ['world', { picture: () => import('./world/Picture.tsx'), pages: () => import('./world/pages.ts') }],
  ['table', { picture: () => import('./table/TablePicture.tsx'), pages: () => import('./table/pages.ts') }],
]);
