import {
  type ReactNode,
  type SyntheticEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { LIMITS } from '../../room/limits.ts';
import { parseChatLine } from '../../room/words.ts';
import { useHouseRules } from '../house/context.tsx';
import { ReportButton } from '../report/ReportButton.tsx';
import { JoinSign } from '../screen/JoinSign.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import styles from './Chat.module.css';
import { colorOf } from './colors.ts';
import type { Membership } from './membership.ts';
import { Phrases } from './Phrases.tsx';

/** A log scrolled to within this many pixels of its end follows new lines. */
const NEAR_END = 40;

interface Props {
  readonly membership: Membership;
  /** Gives the keyboard back to the game after each line. */
  readonly inPlay?: boolean;
}

/** A big screen has no chat, and shows latecomers the way in instead. */
export function Chat(props: Props): ReactNode {
  const { bare, room } = props.membership;
  const t = useText('room');
  const { chat } = useHouseRules();
  if (bare) return <JoinSign code={room.code} />;
  if (chat === 'off') return <p className={styles.quiet}>{t('chatOff')}</p>;
  return <Conversation {...props} phrasesOnly={chat === 'phrases'} />;
}

function Conversation({ membership, inPlay, phrasesOnly }: Props & { phrasesOnly: boolean }): ReactNode {
  const { room, chat, me, online, draft, ask } = membership;
  const typed = useSyncExternalStore(draft.subscribe, draft.read);
  const t = useText('room');
  const refusal = useText('roomRefusals');
  const say = useText('phrases');
  const log = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const following = useRef(true);
  const [error, setError] = useState<unknown>();

  const lastId = chat.at(-1)?.id;
  useLayoutEffect(() => {
    if (lastId !== undefined && following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lastId]);

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      const text = parseChatLine(typed);
      if (text) void ask({ type: 'chat', text }).then((done) => done || draft.restore(text));
    } catch (tooLong) {
      setError(tooLong);
      return;
    }
    draft.write('');
    following.current = true;
    if (inPlay) box.current?.blur();
  }

  function phraseSent(): void {
    following.current = true;
    if (inPlay) (document.activeElement as HTMLElement | null)?.blur();
  }

  const reportable = chat
    .slice(-LIMITS.chatLines)
    .filter(({ member, text }) => text && member !== me.id)
    .map(({ id, member, name, text }) => ({ name, text, at: { code: room.code, member, line: id } }))
    .reverse();

  return (
    <div className={styles.chat}>
      {reportable.length > 0 && <ReportButton className={styles.report} of={reportable} />}
      <div
        ref={log}
        className={styles.log}
        role="log"
        aria-label={t('chat')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
        }}
      >
        {chat.length === 0 && <p className={styles.quiet}>{t('quiet')}</p>}
        {chat.map((line) => (
          <p key={line.id}>
            <bdi className={styles.speaker} style={{ color: colorOf(line.member) }}>
              {line.name}
            </bdi>{' '}
            <bdi>{line.phrase ? say(line.phrase) : line.text}</bdi>
          </p>
        ))}
      </div>
      <Problem error={error} />
      {phrasesOnly ? (
        <Phrases membership={membership} className={styles.form} onSent={phraseSent} />
      ) : (
        <form className={styles.form} onSubmit={submit}>
          <input
            ref={box}
            type="text"
            aria-label={t('message')}
            placeholder={me.muted ? refusal('muted') : t('message')}
            disabled={me.muted}
            autoComplete="off"
            enterKeyHint="send"
            value={typed}
            onChange={({ target }) => {
              draft.write(target.value);
              setError(undefined);
            }}
            onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
          />
          <Button
            type="submit"
            small
            disabled={me.muted || !online}
            onMouseDown={(event) => event.preventDefault()}
          >
            {t('send')}
          </Button>
        </form>
      )}
    </div>
  );
}
