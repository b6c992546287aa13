import type { ReactNode } from 'react';
import { ARCADE_NAME, assetUrl, HOST_FILES } from '../config.ts';
import { HOME } from '../routes.ts';
import { useText } from '../text/language.tsx';
import styles from './Page.module.css';

const LOGO_URL =
  HOST_FILES['logo.png'] ?? HOST_FILES['logo.svg'] ?? (ARCADE_NAME ? undefined : assetUrl('logo.svg'));

/** The logo, as the link to the home page. */
export function Logo(): ReactNode {
  const t = useText('common');
  return (
    <a className={styles.logo} href={HOME}>
      {LOGO_URL ? <img src={LOGO_URL} alt={t('home')} /> : <span className={styles.name}>{ARCADE_NAME}</span>}
    </a>
  );
}
