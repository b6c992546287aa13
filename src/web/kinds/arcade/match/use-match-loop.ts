import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { everyFrame } from '../../../../client/frames.ts';
import type { GameInput } from '../../../../client/input/game-input.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { useSound } from '../../../sound/context.tsx';
import { useLanguage, useText } from '../../../text/language.tsx';
import type { Stages } from './stages.ts';
import { cuesBetween, look, type MatchStatus } from './status.ts';

/** A game plays these when its own run ends. In a match, the place decides between them. */
const VERDICT_SOUNDS = ['win', 'lose'];

/** Plays, draws and sounds a match on every frame. The component is drawn again only when the status changes. */
export function useMatchLoop(match: ArcadeMirror, stages: Stages, input: GameInput): MatchStatus {
  const t = useText('match');
  const language = useLanguage();
  const sound = useSound();
  const [status, setStatus] = useState(() => look(match, performance.now()));
  const last = useRef(status);
  const { Game, seat, setup } = match;

  function targetName(): string {
    if (setup.seats.length < 2) return '';
    return match.target === seat ? t('you') : (setup.seats[match.target]?.name ?? '');
  }

  const frame = useEffectEvent(() => {
    // Later than the frame's own time, so that a key pressed since then is not left for the next one.
    const now = performance.now();
    const { events, effects, flashes } = match.advance(now, (until) => input.sample(until));
    stages.draw(match, now, effects, language, {
      targetName: targetName(),
      keyName: (button) => input.keyName(button, language),
    });

    for (const event of events) if (!VERDICT_SOUNDS.includes(event)) sound.play(event, Game);
    if (seat !== null) sound.setLevel(match.boards[seat].game.level);

    const next = look(match, now, last.current, stages.crowd.takeFlashes(match, flashes, now));
    if (next === last.current) return;
    for (const cue of cuesBetween(last.current, next, seat)) sound.play(cue, Game);
    last.current = next;
    setStatus(next);
  });
  useEffect(() => everyFrame(frame), []);

  const counting = status.countdown > 0;
  const running = !counting && !match.finished;
  useEffect(() => {
    if (counting) sound.play('countdown', Game);
  }, [counting, sound, Game]);
  useEffect(() => {
    if (!running) return undefined;
    sound.startMusic({ Game, seed: setup.seed });
    return () => sound.stopMusic();
  }, [running, sound, Game, setup.seed]);

  return status;
}
