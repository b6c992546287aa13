// The ways of looking closely: a card beside the pointer, a card in a dialog, and all the cards of a zone.
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Place } from '../../../../kinds/table/view.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Card } from './card/Card.tsx';
import { isPlain } from './card/look.ts';
import { type EnlargedCard, useTableContext } from './context.ts';
import { zoneAt } from './places.ts';
import styles from './Reading.module.css';
import { Spread } from './Spread.tsx';
import { needsTerm } from './terms.ts';
import { useCardWords, useZoneName } from './use-card-words.ts';

const ZOOM_WIDTH = 250;
const MARGIN = 12;

/** A card at full size, with what holds of it now and the game's help on any word that it uses. */
function CloseUp({ card }: { card: EnlargedCard }): ReactNode {
  const { faces, help } = useTableContext().view.game;
  const say = useTranslate();
  const state = useCardWords().state(card);
  const face = card.face === undefined ? undefined : faces[card.face];
  const printed = [face?.text ?? '', ...(card.badges ?? [])].map(say).join('\n');
  const terms = help.filter(({ name, text }) => needsTerm(printed, say(name), say(text)));
  const attached = (card.attached ?? []).flatMap(({ face: key }) => (key === undefined ? [] : faces[key]));
  const notes = [...attached, ...terms].flatMap(({ name, text }) => (text ? [[say(name), say(text)]] : []));

  return (
    <div className={styles.closeUp}>
      <Card face={face} corners={card.corners} />
      <div className={styles.notes}>
        {state.length > 0 && <p className={styles.state}>{state.join(' · ')}</p>}
        {[...new Map(notes as [string, string][])].map(([name, text]) => (
          <p key={name}>
            <b>{name}</b> {text}
          </p>
        ))}
      </div>
    </div>
  );
}

export function Zoom({ card, beside }: { card: EnlargedCard; beside: Element }): ReactNode {
  const { faces } = useTableContext().view.game;
  const face = card.face === undefined ? undefined : faces[card.face];
  if (!beside.isConnected || !face || (isPlain(face) && !face.text)) return null;
  const { left, right, top, height } = beside.getBoundingClientRect();
  const fitsRight = right + ZOOM_WIDTH + 2 * MARGIN <= innerWidth;
  // It is as far down the screen as its card is, and so never runs off it.
  const down = `${Math.min(98, Math.max(2, (100 * (top + height / 2)) / innerHeight))}%`;
  const place = {
    '--left': `${fitsRight ? right + MARGIN : Math.max(MARGIN, left - ZOOM_WIDTH - MARGIN)}px`,
    '--down': down,
    '--width': `${ZOOM_WIDTH}px`,
  } as CSSProperties;
  const onTable = beside.matches('[data-card]');
  return (
    <div
      className={classes(styles.zoom, onTable && styles.docked)}
      style={place}
      aria-hidden="true"
      data-zoom
    >
      <CloseUp card={card} />
    </div>
  );
}

export function Inspector({ card, onClose }: { card: EnlargedCard; onClose: () => void }): ReactNode {
  return (
    <Dialog title={useCardWords().name(card)} onClose={onClose}>
      <div className={styles.inspector}>
        <CloseUp card={card} />
      </div>
    </Dialog>
  );
}

/** A zone's cards, top first. It closes once a choice made in it has answered the prompt. */
export function Browser({ place, onClose }: { place: Place; onClose: () => void }): ReactNode {
  const { view } = useTableContext();
  const t = useText('cardTable');
  const { pile } = zoneAt(view, place);
  const cards = pile.cards.filter(({ face, selectable, selected }) => face ?? (selectable || selected));
  const [choosing] = useState(cards.some(({ selectable }) => selectable));
  const [firstPrompt] = useState(view.prompt?.id);
  const { id, chosen, most } = view.prompt ?? {};
  const answered = choosing && id !== firstPrompt && chosen === (chosen === undefined ? undefined : most);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (answered) close();
  }, [answered]);

  return (
    <Dialog title={useZoneName(place)} onClose={onClose}>
      <Spread cards={cards.toReversed()} />
      {pile.count === 0 && <p>{t('noCards')}</p>}
      {pile.count > cards.length && <p>{t('unseenCards', { count: pile.count - cards.length })}</p>}
    </Dialog>
  );
}
