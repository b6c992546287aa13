import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { sourceName } from '../../../../client/input/names.ts';
import { joinKeyOf, keysOf, stationName, watchJoiners } from '../../../../client/input/stations.ts';
import { KEYBOARD_PARTS, MOST_AT_SCREEN, type Station } from '../../../../engine/stations.ts';
import type { WorldGameClass } from '../../../../kinds/world/contract.ts';
import { useHardware } from '../../../controls/use-hardware.ts';
import { useLanguage, useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { Unseen } from '../../../ui/Unseen.tsx';
import styles from './Stations.module.css';

interface AtScreen {
  readonly name: string;
  readonly station: Station;
  onLeave(): void;
}

interface Props {
  readonly Game: Pick<WorldGameClass, 'controls' | 'seats'>;
  readonly people: readonly AtScreen[];
  onJoin(station: Station): void;
}

/** Who plays with what at this screen. People join by pressing a button of their own. */
export function Stations({ Game, people, onJoin }: Props): ReactNode {
  const t = useText('oneScreen');
  const say = useTranslate();
  const language = useLanguage();
  const { layout, device } = useHardware();
  const hasRoom = people.length < Math.min(MOST_AT_SCREEN, Game.seats[1]);
  const isFree = (station: Station): boolean =>
    hasRoom && people.every((person) => person.station !== station);
  const join = useEffectEvent((station: Station) => isFree(station) && onJoin(station));
  useEffect(() => watchJoiners(window, join), []);

  const cap = (code: string): string => sourceName(code, layout, language);
  const keysAt = (station: Station): string[] => [...keysOf(Game.controls, station).values()].map(cap);
  const offered = (device === 'touch' ? [] : KEYBOARD_PARTS).filter(isFree);
  return (
    <Panel title={t('title')}>
      <ul className={styles.people} aria-live="polite">
        {people.map(({ name, station, onLeave }) => (
          <li key={station}>
            <bdi>{name}</bdi>
            <span className={styles.keys}>
              {keysAt(station).map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
              {keysAt(station).length === 0 && say(stationName(station))}
            </span>
            <Button small variant="quiet" aria-label={t('remove', { name })} onClick={onLeave}>
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
      {hasRoom && <p className={styles.invitation}>{t('invitation')}</p>}
      <div className={styles.free}>
        {offered.map((part) => (
          <button key={part} type="button" onClick={() => onJoin(part)}>
            <Unseen>{t('join')}</Unseen>
            <kbd>{cap(joinKeyOf(part))}</kbd>
            {keysAt(part).join(' ')}
          </button>
        ))}
        {isFree('pointer') && (
          <button type="button" onClick={() => onJoin('pointer')}>
            {say(stationName('pointer'))}
          </button>
        )}
      </div>
    </Panel>
  );
}
