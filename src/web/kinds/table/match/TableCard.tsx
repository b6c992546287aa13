import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import type { CardView } from '../../../../kinds/table/view.ts';
import { useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Unseen } from '../../../ui/Unseen.tsx';
import { Card } from './card/Card.tsx';
import { useTableContext } from './context.ts';
import styles from './TableCard.module.css';
import { useCardWords } from './use-card-words.ts';
import { useReading } from './use-reading.ts';

interface Props {
  readonly card: CardView;
  /** For the top of a pile: a click opens the pile, unless it chooses this card. */
  readonly onOpen?: () => void;
  /** It stands for cards beneath it that can be chosen. */
  readonly covers?: boolean;
}

function Marks({ card }: { card: CardView }): ReactNode {
  const { counters } = useTableContext().view.game;
  const say = useTranslate();
  return (
    <>
      {card.counters && (
        <span className={styles.counters}>
          {Object.entries(card.counters).map(([name, value]) => (
            <span key={name} style={{ color: counters[name].color }}>
              {counters[name].symbol ?? say(counters[name].label)}
              {value}
            </span>
          ))}
        </span>
      )}
      {card.badges && (
        <span className={styles.badges}>
          {card.badges.map(say).map((badge) => (
            <span key={badge}>{badge}</span>
          ))}
        </span>
      )}
    </>
  );
}

function CardButton({ card, onOpen, covers }: Props): ReactNode {
  const { view, click, inspect } = useTableContext();
  const say = useTranslate();
  const words = useCardWords();
  const face = card.face === undefined ? undefined : view.game.faces[card.face];
  const lit = view.prompt !== undefined && (card.selectable || covers);

  function act({ detail }: MouseEvent): void {
    if (lit && !covers) click({ type: 'cardClicked', card: card.id }, detail > 1);
    else if (onOpen) onOpen();
    else if (face && detail <= 1) inspect(card);
  }

  return (
    <button
      type="button"
      className={classes(
        styles.button,
        lit && styles.selectable,
        card.selected && styles.selected,
        card.turned && styles.turned,
        view.prompt?.source === card.id && styles.source,
        view.hint?.card === card.id && styles.hinted,
      )}
      data-card={card.id}
      data-selectable={lit || undefined}
      tabIndex={lit ? 0 : -1}
      aria-current={view.hint?.card === card.id ? 'step' : undefined}
      aria-description={face?.text && say(face.text)}
      aria-pressed={card.selected || (lit && view.prompt?.chosen !== undefined ? false : undefined)}
      aria-haspopup={(lit ? covers : face || onOpen) ? 'dialog' : undefined}
      aria-disabled={!lit && !face && !onOpen}
      {...useReading(card, act)}
    >
      <Unseen>{words.label(card)}</Unseen>
      <span aria-hidden="true">
        <Card face={face} corners={card.corners} className={styles.face} />
        <Marks card={card} />
        {card.selected && <span className={styles.tally}>{card.tally ?? '✓'}</span>}
      </span>
    </button>
  );
}

/** A card in play, as wide as its parent, with whatever is attached to it showing from behind. */
export function TableCard(props: Props): ReactNode {
  const { attached = [] } = props.card;
  return (
    <div className={styles.stack} style={{ '--attached': attached.length } as CSSProperties}>
      {attached.map((card, depth) => (
        <div key={card.id} className={styles.attached} style={{ '--depth': depth } as CSSProperties}>
          <CardButton card={card} />
        </div>
      ))}
      <div className={styles.host}>
        <CardButton {...props} />
      </div>
    </div>
  );
}
