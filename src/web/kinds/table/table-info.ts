import { useMemo } from 'react';
import type { TableInfo } from '../../../kinds/table/view.ts';
import { callApi } from '../../api.ts';
import { type Loadable, useLoad } from '../../use-load.ts';

/** A table game's cards, options and help, by id. */
export function useTableInfo(id: string | undefined): Loadable<TableInfo> {
  return useLoad(
    useMemo(() => (id ? () => callApi('GET api/tables/:game', { params: { game: id } }) : undefined), [id]),
  );
}
