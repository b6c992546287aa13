import { type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { PLAIN_VIEW } from '../../../../../engine/drawing.ts';
import { sizeOf } from '../../../../../kinds/arcade/contract.ts';
import { drawBoard, spotAt, spotsOf } from '../../../../../kinds/table/board/draw.ts';
import { sameSpots } from '../../../../../kinds/table/board/moves.ts';
import type { TableGame } from '../../../../../kinds/table/contract.ts';
import { useLanguage, useText } from '../../../../text/language.tsx';
import { Loading } from '../../../../ui/States.tsx';
import { useTableContext } from '../context.ts';
import styles from './Picture.module.css';
import { SpotButtons } from './SpotButtons.tsx';
import { useBoardStage } from './use-board-stage.ts';
import { usePicking } from './use-picking.ts';

interface Drag {
  readonly pointer: number;
  readonly from: string;
  /** It was picked already, so letting go on it puts it down. */
  readonly wasPicked: boolean;
  at?: [number, number];
}

function Board({ rules, near }: { rules: TableGame; near: number }): ReactNode {
  const { view: table, canPlay } = useTableContext();
  const t = useText('cardTable');
  const language = useLanguage();
  const { begun, legal, sent, pick } = usePicking();
  const drag = useRef<Drag>(undefined);
  const pointedAt = useRef(Number.NEGATIVE_INFINITY);
  const preview = useMemo(() => sent && rules.preview?.(table.scene, sent), [rules, table.scene, sent]);
  const scene = preview ?? table.scene;
  // The server's answer to a move that is on the board already changes nothing, and so must not slide again.
  const key = useMemo(() => JSON.stringify(scene), [scene]);
  const [scenes, setScenes] = useState({ key, scene, previous: undefined as unknown });
  if (scenes.key !== key) setScenes({ key, scene, previous: scenes.scene });
  const lastMove = preview ? sent : table.lastMove;
  /** The viewer's own last move, and whether its piece was dragged there. */
  const own = useRef<{ move?: readonly string[]; dragged?: boolean }>({});
  if (sent) own.current.move = sent;

  const { seat, players } = table;
  const { previous } = scenes;
  const turned = rules.turns === true && near === 1;
  const seen = useMemo(
    () => ({ seat, names: players.map(({ name }) => name), turned, begun, previous }),
    [seat, players, turned, begun, previous],
  );
  const spots = useMemo(
    () => spotsOf(rules, scene, { ...PLAIN_VIEW, ...seen, language, progress: 1 }),
    [rules, scene, seen, language],
  );
  const { canvas, stage, redraw } = useBoardStage(rules, table, key, language, (r, view, progress) => {
    const { move, dragged } = own.current;
    const isOwn = move !== undefined && sameSpots(move, lastMove ?? []);
    drawBoard(
      rules,
      r,
      scene,
      { ...view, ...seen, progress },
      {
        lastMove,
        legal,
        landed: preview ? undefined : sent,
        held: drag.current?.at,
        isStill: isOwn && (dragged || !rules.preview),
      },
    );
  });

  const pointOf = (event: PointerEvent): [number, number] =>
    stage.current?.toGame(event.clientX, event.clientY) ?? [-1, -1];

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || drag.current) return;
    const spot = spotAt(spots, pointOf(event));
    const wasPicked = spot !== undefined && spot.id === begun.at(-1);
    own.current.dragged = false;
    if (!wasPicked) pick(spot?.id);
    if (!spot) return;
    drag.current = { pointer: event.pointerId, from: spot.id, wasPicked };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (drag.current?.pointer !== event.pointerId || drag.current.from !== begun.at(-1)) return;
    drag.current.at = pointOf(event);
    redraw();
  }

  function onPointerEnd(event: PointerEvent): void {
    const ended = drag.current;
    pointedAt.current = event.timeStamp;
    if (ended?.pointer !== event.pointerId) return;
    drag.current = undefined;
    redraw();
    if (event.type === 'pointercancel' || ended.from !== begun.at(-1)) return;
    const target = spotAt(spots, pointOf(event))?.id;
    own.current.dragged = target !== ended.from;
    if (target !== ended.from) pick(legal.find((spot) => spot === target));
    else if (ended.wasPicked) pick(target);
  }

  return (
    <div
      className={styles.board}
      data-active={canPlay || undefined}
      {...{ onPointerDown, onPointerMove }}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <canvas ref={canvas} />
      <SpotButtons
        label={t('board')}
        size={sizeOf(rules)}
        {...{ canvas, spots, begun, legal, pick, pointedAt }}
      />
    </div>
  );
}

/** A game's own picture, whose spots are picked by tap, drag, keys or screen reader. It fills its parent. */
export function Picture({ near }: { near: number }): ReactNode {
  const { rules, view } = useTableContext();
  return rules && view.scene !== undefined ? <Board rules={rules} near={near} /> : <Loading />;
}
