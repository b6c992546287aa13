import { type CSSProperties, memo, type ReactNode, use, useMemo, useRef } from 'react';
import type { ZoneSpec } from '../../../../kinds/table/contract.ts';
import type { CardView, PileView, Place } from '../../../../kinds/table/view.ts';
import { useTranslate } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Card } from './card/Card.tsx';
import { FlightsContext, useTableActions, useTableContext } from './context.ts';
import { boundFor } from './flights.ts';
import { useHandRows } from './hand-rows.ts';
import { breadthOf, placeKey, zoneAt } from './places.ts';
import { TableCard } from './TableCard.tsx';
import { useZoneName } from './use-card-words.ts';
import styles from './Zone.module.css';

/** A pile of this many cards is drawn as thick as any. */
const THICKEST = 24;
/** A row of more cards than this may have to scroll, which cuts off their glow. */
const CROWD = 5;
/** A caption gives the count where the eye would miss it. An empty hand has no outline to show that it is empty. */
const COUNTED_FROM = { hand: 0, row: 1, pile: 2 };

function isWanted(card: CardView): boolean {
  return card.selectable || card.selected || (card.attached ?? []).some(isWanted);
}

/** Nothing for most cards, which then need not be drawn again as others land. */
function awaitedIn(card: CardView, awaited: ShownProps['awaited']): ShownProps['awaited'] {
  return [card, ...(card.attached ?? [])].some(({ id }) => awaited?.includes(id)) ? awaited : undefined;
}

function canBrowse({ cards }: PileView): boolean {
  return cards.some(({ face }) => face !== undefined) || cards.slice(0, -1).some(isWanted);
}

function Pile({ place, pile, awaited }: { place: Place } & Pick<ShownProps, 'pile' | 'awaited'>): ReactNode {
  const { game, browse } = useTableActions();
  const top = pile.cards.at(-1);
  if (!top) return <div className={classes(styles.slot, styles.vacant)} />;
  const landed = pile.cards.findLast(({ id }) => !awaited?.includes(id));
  const thickness = Math.min(pile.count - 1, THICKEST) / THICKEST;
  return (
    <div className={styles.slot} style={{ '--thickness': thickness } as CSSProperties}>
      {landed && landed !== top && (
        <div className={styles.beneath} aria-hidden="true">
          <Card face={landed.face === undefined ? undefined : game.faces[landed.face]} />
        </div>
      )}
      <TableCard
        key={top.id}
        card={top}
        awaited={awaited}
        covers={pile.cards.slice(0, -1).some(isWanted)}
        onOpen={pile.count > 1 && canBrowse(pile) ? () => browse(place) : undefined}
      />
    </div>
  );
}

interface Props {
  readonly place: Place;
  /** Has no caption. */
  readonly bare?: boolean;
  /** A hand at the near edge, which takes more rows rather than hide its cards. */
  readonly held?: boolean;
}

interface ShownProps extends Omit<Props, 'place'>, Place {
  readonly spec: ZoneSpec;
  readonly pile: PileView;
  /** A row's share of its line. */
  readonly breadth?: number;
  /** The ids of its cards that are still in the air. */
  readonly awaited?: readonly string[];
}

const ShownZone = memo(function ShownZone(props: ShownProps): ReactNode {
  const { zone, seat, spec, pile, breadth, awaited, bare, held } = props;
  const place = { zone, seat };
  const { browse } = useTableActions();
  const say = useTranslate();
  const name = useZoneName(place);
  const stacked = spec.layout === 'pile';
  const room = useRef<HTMLDivElement>(null);
  const rows = useHandRows(room, held ? pile.count : undefined);
  const across = stacked ? 1 : Math.max(1, Math.ceil(pile.count / rows));
  const caption = (
    <>
      <span>{say(spec.label)}</span> {pile.count >= COUNTED_FROM[spec.layout] && <b>{pile.count}</b>}
    </>
  );

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and cannot be a size container.
    <div
      role="group"
      aria-label={name}
      className={classes(styles.zone, styles[spec.layout], !stacked && pile.count > CROWD && styles.crowded)}
      style={{ '--zone-breadth': breadth } as CSSProperties}
    >
      <div ref={room} className={styles.room}>
        <div
          className={classes(styles.cards, held && styles.held, rows > 1 && styles.tiered)}
          style={{ '--cards-across': across, '--rows': rows } as CSSProperties}
          data-zone={placeKey(place)}
        >
          {stacked ? (
            <Pile place={place} pile={pile} awaited={awaited} />
          ) : (
            pile.cards.map((card) => (
              <div key={card.id} className={styles.slot}>
                <TableCard card={card} awaited={awaitedIn(card, awaited)} />
              </div>
            ))
          )}
        </div>
      </div>
      {!bare && canBrowse(pile) && (
        <button
          type="button"
          className={styles.caption}
          tabIndex={-1}
          aria-haspopup="dialog"
          onClick={() => browse(place)}
        >
          {caption}
        </button>
      )}
      {!bare && !canBrowse(pile) && <p className={styles.caption}>{caption}</p>}
    </div>
  );
});

/** One zone with its name. Its cards are as large as its room allows, and overlap when they must. */
export function Zone({ place, ...props }: Props): ReactNode {
  const { view } = useTableContext();
  const { spec, pile } = zoneAt(view, place);
  const breadth = spec.layout === 'row' ? breadthOf(view, place) : undefined;
  const [flights, key] = [use(FlightsContext), placeKey(place)];
  const awaited = useMemo(() => boundFor(flights, key), [flights, key]);
  return <ShownZone {...props} {...place} {...{ spec, pile, breadth, awaited }} />;
}
