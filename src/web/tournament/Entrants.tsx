import type { ReactNode } from 'react';
import type { EntrantView } from '../../api/tournaments.ts';
import { PlayerName } from '../boards/PlayerName.tsx';
import table from '../boards/Table.module.css';
import { SERVER_URL } from '../config.ts';
import { usePlayer } from '../player/context.tsx';
import { goTo, roomHref } from '../routes.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/Icon.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Empty } from '../ui/States.tsx';
import { SureButton } from '../ui/SureButton.tsx';
import type { Followed } from './use-tournament.ts';

function Actions({
  followed: { view, act },
  entrant,
}: {
  followed: Followed;
  entrant: EntrantView;
}): ReactNode {
  const t = useText('tournament');
  const player = usePlayer();
  const { me, format, phase, pairings, entrants } = view;
  const { number, name, status } = entrant;
  if (number === me.entrant || phase === 'ended' || status === 'withdrawn' || status === 'out') return null;
  const isIn = entrants.some((each) => each.number === me.entrant && each.status === 'in');
  const haveMet = pairings.some(
    ({ sides, ending }) => ending && sides.every((side) => side === number || side === me.entrant),
  );
  const isBusy = pairings.some(
    ({ sides, ending }) => !ending && sides.includes(number) && !sides.some((side) => side === me.entrant),
  );

  function challenge(): void {
    void act(async (params) => {
      const answer = await player.call('POST api/tournaments/:code/pairings', {
        params,
        body: { opponent: number },
      });
      if (answer.me.room) goTo(roomHref(answer.me.room));
      return answer;
    });
  }

  return (
    <>
      {format === 'league' && phase === 'running' && isIn && !haveMet && (
        <Button
          small
          variant="accent"
          disabled={isBusy}
          aria-label={t('playWith', { name: name ?? '' })}
          onClick={challenge}
        >
          {t('play')}
        </Button>
      )}
      {me.organiser && (
        <SureButton
          small
          risky
          variant="quiet"
          aria-label={t('remove', { name: name ?? '' })}
          onConfirm={() =>
            act(({ code }) =>
              player.call('DELETE api/tournaments/:code/entrants/:number', {
                params: { code, number: String(number) },
              }),
            )
          }
        >
          <Icon name="close" />
        </SureButton>
      )}
    </>
  );
}

/** Who is in a tournament, and once it has started, how they stand. */
export function Entrants({ followed }: { followed: Followed }): ReactNode {
  const t = useText('tournament');
  const { code, entrants, phase, format, me } = followed.view;
  const hasBegun = phase !== 'open';
  const hasPoints = hasBegun && format !== 'knockout';
  const download = hasBegun && (
    <a href={`${SERVER_URL}api/tournaments/${code}/standings.csv`}>{t('download')}</a>
  );
  return (
    <Panel title={hasBegun ? t('standings') : t('entrants', { count: entrants.length })} aside={download}>
      {entrants.length === 0 ? (
        <Empty>{t('nobody')}</Empty>
      ) : (
        <table className={classes(table.table, table.brief)}>
          {hasBegun && (
            <thead>
              <tr>
                <th>#</th>
                <th>{t('player')}</th>
                <th className={table.figure}>{t('tally')}</th>
                {hasPoints && <th className={table.figure}>{t('points')}</th>}
                <td />
              </tr>
            </thead>
          )}
          <tbody>
            {entrants.map((entrant) => (
              <tr key={entrant.number} className={classes(entrant.number === me.entrant && table.mine)}>
                {hasBegun && <td className={table.rank}>{entrant.rank}</td>}
                <th scope="row" className={table.name}>
                  <PlayerName newTab name={entrant.name ?? t('gone')} player={entrant.player} />
                  {entrant.status !== 'in' && !(entrant.status === 'paused' && phase === 'ended') && (
                    <small> {t(entrant.status)}</small>
                  )}
                </th>
                {hasBegun && (
                  <td className={table.links}>{`${entrant.wins}–${entrant.draws}–${entrant.losses}`}</td>
                )}
                {hasPoints && <td className={table.figure}>{entrant.points}</td>}
                <td className={table.links}>
                  <Actions followed={followed} entrant={entrant} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
