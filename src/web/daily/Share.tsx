import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { RunReceipt } from '../../api/answers.ts';
import { dateText, leadingFigure, rankedText } from '../../client/figures.ts';
import { modeOf, practiceOf } from '../play/choice.ts';
import { isScoreless, type RunOutcome } from '../play/runs.ts';
import { useOutbox, usePlayer } from '../player/context.tsx';
import { sharedLink } from '../room/links.ts';
import { useLanguage, useText, useTranslate } from '../text/language.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Problem } from '../ui/States.tsx';
import { useAction } from '../ui/use-action.ts';
import styles from './Daily.module.css';
import { contestHref } from './links.ts';
import { drawResult, type ResultSummary } from './result-picture.ts';

interface Props {
  readonly outcome: RunOutcome;
  /** The game's canvas, with its last frame. */
  readonly screen: RefObject<HTMLCanvasElement | null>;
}

/** The results card's button that passes a result on: as a challenge, as text or as a picture. */
export function Share(props: Props): ReactNode {
  const t = useText('daily', 'today');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="accent" onClick={() => setOpen(true)}>
        {t('share')}
      </Button>
      {open && (
        <Dialog title={t('share')} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Dialog>
      )}
    </>
  );
}

function useResultSummary(outcome: RunOutcome, receipt: RunReceipt | undefined): ResultSummary {
  const t = useText('daily', 'today');
  const say = useTranslate();
  const language = useLanguage();
  const { Game, choice, ticket } = outcome.plan;
  const mode = practiceOf(Game, choice) ?? modeOf(Game, ticket ?? choice);
  const figure = leadingFigure(outcome.rankBy, outcome);
  const contest = t(ticket && !ticket.practice ? ticket.board : 'practice');
  const notes = [
    // The rank is that of the player's best, which this run may not be.
    receipt?.best &&
      receipt.rank !== null &&
      !isScoreless(outcome) &&
      t('rankOf', { rank: receipt.rank, players: receipt.players }),
    receipt?.streak && `${t('streak')} ${receipt.streak.current}`,
  ];
  return {
    title: say(Game.title),
    subtitle: [mode && say(mode.title), contest, ticket?.day && dateText(ticket.day, language)]
      .filter(Boolean)
      .join(' · '),
    label: t(figure),
    figure: rankedText(Game, figure, outcome, language),
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

function Ways({ outcome, screen }: Props): ReactNode {
  const t = useText('daily', 'today');
  const player = usePlayer();
  const { Game, choice, ticket } = outcome.plan;
  const delivery = useOutbox().deliveries.get(ticket?.ticket ?? '');
  const receipt = delivery?.status === 'verified' ? delivery.receipt : undefined;
  const summary = useResultSummary(outcome, receipt);
  const [challenge, setChallenge] = useState<string>();
  const { busy, error, run } = useAction();
  const mode = (ticket ?? choice).mode;

  async function makeChallenge(runId: string): Promise<void> {
    const { id, game, board } = await player.call('POST api/runs/:id/share', { params: { id: runId } });
    setChallenge(sharedLink(contestHref(game, { board, mode, ghost: id }), ['challenge', id]));
  }

  const text = [
    `${summary.title} · ${summary.subtitle}`,
    [`${summary.label} ${summary.figure}`, ...summary.notes].join(' · '),
    // Where a game has levels, its own text is their solution.
    !Game.levels && outcome.shareText,
    challenge ??
      sharedLink(contestHref(Game.id, { board: ticket?.board ?? 'open', mode }), ['play', Game.id]),
  ]
    .filter(Boolean)
    .join('\n');

  return (
    <>
      {receipt && (
        <div className={styles.way}>
          <p className={styles.note}>{t('challengeHint')}</p>
          {challenge ? (
            <CopyField label={t('challengeLink')} text={challenge} />
          ) : (
            <Button variant="primary" aria-busy={busy} onClick={() => run(() => makeChallenge(receipt.id))}>
              {t('makeChallenge')}
            </Button>
          )}
          <Problem error={error} />
        </div>
      )}
      <div className={styles.way}>
        <p className={styles.note}>{t('asText')}</p>
        <CopyField label={t('asText')} text={text} />
      </div>
      <Picture
        key={JSON.stringify(summary)}
        summary={summary}
        text={text}
        name={`${Game.id}-${ticket?.day ?? 'result'}.png`}
        // Where a second try would be a memory test, the last frame gives the day's layout away.
        screen={Game.dailyTries && ticket?.board === 'daily' ? undefined : screen}
      />
    </>
  );
}

interface PictureProps extends Partial<Pick<Props, 'screen'>> {
  readonly summary: ResultSummary;
  readonly text: string;
  /** Of the file. */
  readonly name: string;
}

function Picture({ summary, text, name, screen }: PictureProps): ReactNode {
  const t = useText('daily', 'today');
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const draw = useEffectEvent(() => drawResult(summary, screen?.current ?? null));

  useEffect(() => {
    const made = draw().then((blob) => {
      const url = URL.createObjectURL(blob);
      setPicture({ file: new File([blob], name, { type: blob.type }), url });
      return url;
    });
    // A host's image from another site can bar a canvas from being read. The text is still there to share.
    return () => void made.then(URL.revokeObjectURL, console.error);
  }, [name]);

  if (!picture) return null;
  const pending = { text, files: [picture.file] };
  return (
    <div className={styles.way}>
      <img src={picture.url} alt={`${summary.title}: ${summary.label} ${summary.figure}`} />
      <div className={styles.links}>
        <LinkButton small href={picture.url} download={name}>
          {t('savePicture')}
        </LinkButton>
        {navigator.canShare?.(pending) && (
          // It rejects when the player closes the device's own sheet.
          <Button small onClick={() => navigator.share(pending).catch(() => {})}>
            {t('sendPicture')}
          </Button>
        )}
      </div>
    </div>
  );
}
