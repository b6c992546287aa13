import { type ReactNode, useEffect, useRef, useState } from 'react';
import { CHANNELS, type Channel, isAudible } from '../../client/audio/settings.ts';
import { assetUrl } from '../config.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Picture } from '../ui/Icon.tsx';
import { useSound, useSoundState } from './context.tsx';
import { giveFocusBack } from './focus.ts';
import styles from './SoundMenu.module.css';

function Speaker({ on, size }: { on: boolean; size: number }): ReactNode {
  return <Picture url={assetUrl(on ? 'ui/sound-on.svg' : 'ui/sound-off.svg')} size={size} />;
}

function ChannelControls({ channel }: { channel: Channel }): ReactNode {
  const t = useText('sound');
  const sound = useSound();
  const settings = useSoundState().settings[channel];
  const on = isAudible(settings);
  return (
    <div className={styles.channel} data-on={on}>
      <button
        type="button"
        className={styles.mute}
        aria-pressed={on}
        onClick={(event) => {
          sound.toggle(channel);
          giveFocusBack(event);
        }}
      >
        <Speaker on={on} size={12} />
        {t(channel)}
      </button>
      <input
        type="range"
        className={styles.slider}
        aria-label={t('volume', { channel: t(channel) })}
        step={5}
        value={Math.round(100 * settings.volume)}
        onChange={({ target }) => {
          sound.setVolume(channel, target.valueAsNumber / 100);
          if (channel === 'effects') sound.play('select');
        }}
        onPointerUp={giveFocusBack}
        onClick={giveFocusBack}
      />
    </div>
  );
}

/** The speaker button in the corner of every screen, and the strip that it opens along the header. */
export function SoundMenu(): ReactNode {
  const t = useText('sound');
  const { settings } = useSoundState();
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLElement>(null);
  const on = CHANNELS.some((channel) => isAudible(settings[channel]));

  useEffect(() => {
    if (!open) return undefined;
    function onPointerDown({ target }: PointerEvent): void {
      if (!(target instanceof Node && menu.current?.contains(target))) setOpen(false);
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      // This Escape is the strip's: the game behind it must not pause.
      event.stopImmediatePropagation();
      menu.current?.querySelector<HTMLElement>(':focus')?.blur();
      setOpen(false);
    }
    const listening = new AbortController();
    addEventListener('pointerdown', onPointerDown, { capture: true, signal: listening.signal });
    addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  return (
    <aside ref={menu} className={styles.menu} aria-label={t('sound')}>
      <Button
        className={styles.speaker}
        aria-label={t(on ? 'sound' : 'soundOff')}
        aria-expanded={open}
        title={t('keys')}
        onClick={(event) => {
          setOpen(!open);
          giveFocusBack(event);
        }}
      >
        <Speaker on={on} size={24} />
      </Button>
      {open && (
        <div className={styles.strip}>
          {CHANNELS.map((channel) => (
            <ChannelControls key={channel} channel={channel} />
          ))}
        </div>
      )}
    </aside>
  );
}
