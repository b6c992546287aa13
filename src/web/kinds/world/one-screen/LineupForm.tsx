import type { ReactNode } from 'react';
import { type Lineup, seatChoices, seatsFor } from '../../../../client/screen-match.ts';
import { BOT_LEVELS, USUAL_BOT_LEVEL } from '../../../../engine/bot-levels.ts';
import type { OptionSpec, Options } from '../../../../engine/options.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import { OptionField } from '../../../game/OptionField.tsx';
import { OptionsForm } from '../../../game/OptionsForm.tsx';
import { teamChoices } from '../../../room/TeamSign.tsx';
import { useText } from '../../../text/language.tsx';
import { Panel } from '../../../ui/Panel.tsx';

/** What is chosen for a match at one screen. */
export interface ScreenChoice extends Lineup {
  readonly opts: Options;
}

interface Props {
  readonly Game: WorldGameClass;
  readonly choice: ScreenChoice;
  onChange(changes: Partial<ScreenChoice>): void;
}

function field(label: string, choices: Record<string, string>): OptionSpec {
  return { type: 'choice', label, choices, default: Object.keys(choices)[0] };
}

export function LineupForm({ Game, choice, onChange }: Props): ReactNode {
  const t = useText('oneScreen');
  const lobby = useText('lobby');
  const counts = seatChoices(Game, choice.people);
  const { length: seats } = seatsFor(Game, choice);
  const hasBots = seats > choice.people;
  const levels = BOT_LEVELS.map((level) => [level, lobby(`level${level}`)]);
  const teams = {
    ...teamChoices(Game.seats[1], lobby('noTeams')),
    ...(Game.bot && { bots: t('againstBots') }),
  };
  return (
    <Panel title={t('match')}>
      {counts.length > 1 && (
        <OptionField
          option={field(t('seats'), Object.fromEntries(counts.map((count) => [count, String(count)])))}
          value={String(seats)}
          onChange={(count) => onChange({ seats: Number(count) })}
        />
      )}
      {hasBots && Game.bot && (
        <OptionField
          option={field(lobby('botLevel'), Object.fromEntries(levels))}
          value={String(choice.level ?? USUAL_BOT_LEVEL)}
          onChange={(level) => onChange({ level: Number(level) })}
        />
      )}
      {Game.teams && !Game.together && (
        <OptionField
          option={field(lobby('teams'), teams)}
          value={String(choice.teams ?? 0)}
          onChange={(how) => onChange({ teams: how === 'bots' ? how : Number(how) })}
        />
      )}
      <OptionsForm spec={Game.options ?? {}} values={choice.opts} onChange={(opts) => onChange({ opts })} />
    </Panel>
  );
}
