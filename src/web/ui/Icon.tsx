import { type ReactNode, useState } from 'react';
import { assetUrl, FALLBACK_ICON } from '../config.ts';
import styles from './Icon.module.css';

/** A square picture that goes with some words. One that does not load becomes the fall-back icon, or else a gap. */
export function Picture({ url, size }: { url: string; size: number }): ReactNode {
  const [broken, setBroken] = useState<readonly string[]>([]);
  const source = broken.includes(url) ? FALLBACK_ICON : url;
  return (
    <img
      className={styles.icon}
      style={broken.includes(source) ? { visibility: 'hidden' } : undefined}
      src={source}
      alt=""
      width={size}
      height={size}
      draggable={false}
      onError={() => setBroken([...broken, source])}
    />
  );
}

/** The exchangeable file `assets/icons/<name>.svg`. */
export function Icon({ name, size = 18 }: { name: string; size?: number }): ReactNode {
  return <Picture url={assetUrl(`icons/${name}.svg`)} size={size} />;
}
