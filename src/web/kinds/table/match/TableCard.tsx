import { type CSSProperties, type MouseEvent, memo, type ReactNode, use } from 'react';
import type { CardView } from '../../../../kinds/table/view.ts';
import { useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Card } from './card/Card.tsx';
import { type Emphasis, EmphasisContext, useTableActions } from './context.ts';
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
  const { counters } = useTableActions().game;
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

/** What the prompt makes of a card. */
interface Part {
  /** It can be chosen. */
  readonly lit: boolean;
  /** It is one of several to be chosen, so it says whether it has been. */
  readonly toggles: boolean;
  readonly isSource: boolean;
  readonly isHinted: boolean;
}

function partOf({ toggles, source, hinted }: Emphasis, { card, covers = false }: Props): Part {
  const lit = card.selectable || covers;
  return { lit, toggles: lit && toggles, isSource: source === card.id, isHinted: hinted === card.id };
}

interface ButtonProps extends Props, Part {
  /** It has its place, and can be chosen, but is not drawn until it lands. */
  readonly inFlight: boolean;
  /** For an attachment: how many others are behind it. */
  readonly depth?: number;
}

const CardButton = memo(function CardButton(props: ButtonProps): ReactNode {
  const { card, onOpen, covers, lit, toggles, isSource, isHinted, inFlight, depth } = props;
  const { game, click, inspect } = useTableActions();
  const say = useTranslate();
  const words = useCardWords();
  const face = card.face === undefined ? undefined : game.faces[card.face];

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
        depth !== undefined && styles.attached,
        inFlight && styles.inFlight,
        lit && styles.selectable,
        card.selected && styles.selected,
        card.turned && styles.turned,
        isSource && styles.source,
        isHinted && styles.hinted,
      )}
      style={{ '--depth': depth } as CSSProperties}
      data-card={card.id}
      data-selectable={lit || undefined}
      tabIndex={lit ? 0 : -1}
      aria-current={isHinted ? 'step' : undefined}
      aria-description={face?.text && say(face.text)}
      aria-pressed={card.selected || (toggles ? false : undefined)}
      aria-haspopup={(lit ? covers : face || onOpen) ? 'dialog' : undefined}
      aria-disabled={!lit && !face && !onOpen}
      {...useReading(card, act)}
    >
      <Card
        face={inFlight ? undefined : face}
        corners={card.corners}
        dimmed={card.turned}
        label={words.label(card)}
      >
        {(card.counters || card.badges) && <Marks card={card} />}
        {card.selected && <span className={styles.tally}>{card.tally ?? '✓'}</span>}
        {lit && !card.selected && <span className={styles.notch} />}
      </Card>
    </button>
  );
});

interface StackProps extends Props {
  /** The ids of the cards in its zone that are still in the air. */
  readonly awaited?: readonly string[];
}

/** A card in play, as wide as its parent, with whatever is attached to it showing from behind. */
export const TableCard = memo(function TableCard({ awaited, ...props }: StackProps): ReactNode {
  const emphasis = use(EmphasisContext);
  const { attached = [] } = props.card;
  const isAwaited = ({ id }: CardView): boolean => awaited?.includes(id) ?? false;
  return (
    <div
      className={classes(attached.length > 0 && styles.stack)}
      style={{ '--attached': attached.length } as CSSProperties}
    >
      {attached.map((card, depth) => (
        <CardButton
          key={card.id}
          card={card}
          depth={depth}
          inFlight={isAwaited(card)}
          {...partOf(emphasis, { card })}
        />
      ))}
      <CardButton {...props} inFlight={isAwaited(props.card)} {...partOf(emphasis, props)} />
    </div>
  );
});
