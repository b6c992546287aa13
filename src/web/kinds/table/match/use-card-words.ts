import type { Place } from '../../../../kinds/table/view.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { CORNERS } from './card/look.ts';
import { type EnlargedCard, useCast, useTableActions } from './context.ts';

interface CardWords {
  name(card: EnlargedCard): string;
  /** What holds of it now, beyond its figures. */
  state(card: EnlargedCard): string[];
  /** All that the eye gets from it on the table, for a screen reader. */
  label(card: EnlargedCard): string;
}

/** Cards in the player's language. */
export function useCardWords(): CardWords {
  const { faces, counters } = useTableActions().game;
  const t = useText('cardTable');
  const say = useTranslate();

  function name({ face }: EnlargedCard): string {
    return face === undefined ? t('faceDown') : say(faces[face].name);
  }

  function figures({ face, corners }: EnlargedCard): string[] {
    const all = { ...(face === undefined ? undefined : faces[face].corners), ...corners };
    return CORNERS.flatMap((corner) => {
      const figure = all[corner];
      return figure?.label ? `${say(figure.label)} ${figure.value}` : [];
    });
  }

  function state(card: EnlargedCard): string[] {
    return [
      ...(card.badges ?? []).map(say),
      ...Object.entries(card.counters ?? {}).map(([key, value]) => `${say(counters[key].label)} ${value}`),
      ...(card.turned ? [t('turned')] : []),
      ...(card.attached ? [t('attached', { names: card.attached.map(name).join(', ') })] : []),
    ];
  }

  const label = (card: EnlargedCard): string =>
    [name(card), ...figures(card), ...state(card), ...(card.tally ? [`#${card.tally}`] : [])].join(', ');
  return { name, state, label };
}

/** A zone's name, with its owner's, in the player's language. */
export function useZoneName({ zone, seat }: Place): string {
  const { game, players } = useCast();
  const t = useText('cardTable');
  const say = useTranslate();
  if (seat === undefined) return say(game.sharedZones[zone].label);
  return t('zoneOf', { zone: say(game.zones[zone].label), name: players[seat].name });
}
