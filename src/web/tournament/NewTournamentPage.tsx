import { type ReactNode, useState } from 'react';
import type { Format } from '../../api/tournaments.ts';
import { type Options, optionsInScope } from '../../engine/options.ts';
import { fits } from '../../room/cup-games.ts';
import { LIMITS } from '../../room/limits.ts';
import type { GameInfo } from '../../room/protocol.ts';
import sheet from '../boards/Sheet.module.css';
import { Sheet } from '../boards/Sheet.tsx';
import { useGames } from '../game/catalog.tsx';
import { OptionField } from '../game/OptionField.tsx';
import { OptionsForm } from '../game/OptionsForm.tsx';
import { GamePicker } from '../hall/GamePicker.tsx';
import { useKindPart } from '../kinds/parts.ts';
import { usePlayer } from '../player/context.tsx';
import { NameField } from '../player/NameField.tsx';
import { goTo, tournamentHref } from '../routes.ts';
import { Page } from '../shell/Page.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useAction } from '../ui/use-action.ts';
import { MINUTES_A_DAY } from './length.ts';
import { OwnTournaments } from './OwnTournaments.tsx';
import styles from './Tournament.module.css';

const FORMATS = ['knockout', 'arena', 'league'] as const;
/** Lists, since a thumb cannot pick one of 600 minutes on a slider. A league's are days. */
const LENGTHS = {
  arena: [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360, 600],
  league: [1, 2, 3, 4, 5, 7, 10, 14, 21, 30, 60, 90],
  wait: [1, 2, 3, 5, 10],
};

function isDuel(game: GameInfo): boolean {
  return fits(game, [{}, {}]);
}

function Form({ games }: { games: readonly GameInfo[] }): ReactNode {
  const t = useText('tournament');
  const lobby = useText('lobby');
  const player = usePlayer();
  const { busy, error, run } = useAction();
  const [game, setGame] = useState(games.find(isDuel) ?? games[0]);
  const [format, setFormat] = useState<Format>('knockout');
  const [options, setOptions] = useState<Options>({});
  const [texts, setTexts] = useState({ title: '', name: '' });
  const [times, setTimes] = useState({ arena: 30, league: 7, wait: 2 });
  const ui = useKindPart(game.kind, 'room');

  async function create(): Promise<void> {
    if (!player.current?.name) await player.rename(player.name || texts.name);
    const minutes = { knockout: undefined, arena: times.arena, league: times.league * MINUTES_A_DAY }[format];
    const body = {
      game: game.id,
      format,
      title: texts.title,
      minutes,
      waitSeconds: times.wait * 60,
      options,
    };
    goTo(tournamentHref((await player.call('POST api/tournaments', { body })).code));
  }

  const time = (name: keyof typeof times): ReactNode => (
    <OptionField
      key={name}
      option={{
        type: 'choice',
        label: t(`${name}Length`),
        choices: Object.fromEntries(LENGTHS[name].map((length) => [length, String(length)])),
        default: String(times[name]),
      }}
      value={times[name]}
      onChange={(value) => setTimes({ ...times, [name]: Number(value) })}
    />
  );

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void run(create);
      }}
    >
      <Chips
        label={t('format')}
        choices={FORMATS.map((id) => ({ id, title: t(id) }))}
        chosen={format}
        onChoose={(id) => setFormat(id as Format)}
      />
      <p className={sheet.note}>{t(`${format}Help`)}</p>
      <GamePicker
        game={game.id}
        offers={isDuel}
        onPick={(picked) => {
          setGame(picked);
          setOptions({});
        }}
      />
      <TextField
        label={t('title')}
        maxLength={LIMITS.tournamentTitle}
        value={texts.title}
        onChange={({ target }) => setTexts({ ...texts, title: target.value })}
      />
      {!player.name && (
        <NameField value={texts.name} onChange={({ target }) => setTexts({ ...texts, name: target.value })} />
      )}
      {format === 'arena' && time('arena')}
      {format === 'league' && time('league')}
      {time('wait')}
      {ui && (
        <ui.Fields key={game.id} game={game}>
          {(fields) => {
            const rules = Object.entries(optionsInScope(fields.options, 'room'));
            const spec = Object.fromEntries(
              rules.map(([name, option]) => [name, { group: lobby('rules'), ...option }]),
            );
            return <OptionsForm spec={spec} values={options} onChange={setOptions} />;
          }}
        </ui.Fields>
      )}
      <Button type="submit" variant="primary" aria-busy={busy}>
        {t('create')}
      </Button>
      <Problem error={error} />
    </form>
  );
}

/** `#/tournament`: the player's own, and a new one. */
export default function NewTournamentPage(): ReactNode {
  const t = useText('tournament');
  const { current } = usePlayer();
  const games = useGames();
  return (
    <Page>
      <Sheet title={t('tournaments')}>
        {current && <OwnTournaments />}
        <Panel title={t('new')}>
          <Loaded from={games}>{(all) => <Form games={all} />}</Loaded>
        </Panel>
      </Sheet>
    </Page>
  );
}
