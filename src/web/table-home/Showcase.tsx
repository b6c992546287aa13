import type { ReactNode } from 'react';
import type { TableInfo } from '../../engine/table/view.ts';
import { CardFan } from '../hall/CardFan.tsx';

export function Showcase(_: { game: TableInfo }): ReactNode {
  return <CardFan />;
}
