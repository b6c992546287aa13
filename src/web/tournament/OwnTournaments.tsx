import type { ReactNode } from 'react';
import { GameName } from '../boards/Figure.tsx';
import table from '../boards/Table.module.css';
import { List } from '../player/Lists.tsx';
import { useLook } from '../player/use-look.ts';
import { tournamentHref } from '../routes.ts';
import { useText } from '../text/language.tsx';

const SHOWN = 20;

/** Those that the player organises or has entered, if there are any. */
export function OwnTournaments(): ReactNode {
  const t = useText('tournament');
  const own = useLook('GET api/players/me/tournaments');
  if (own.status !== 'ready' || own.value.length === 0) return null;
  const rows = own.value.slice(0, SHOWN).map(({ code, title, game, format, phase }) => (
    <tr key={code}>
      <th scope="row" className={table.name}>
        <a href={tournamentHref(code)}>
          <bdi>{title || t('untitled', { code })}</bdi>
        </a>
        <br />
        <small>
          <GameName game={game} /> · {t(format)}
        </small>
      </th>
      <td className={table.links}>{t(phase)}</td>
    </tr>
  ));
  return <List title={t('yours')} empty="" rows={rows} />;
}
