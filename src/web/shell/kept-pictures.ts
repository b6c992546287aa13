import { assetUrl } from '../config.ts';

const SHOWN_OFFLINE = ['logo', 'icons/person', 'icons/unknown', 'icons/coin', 'icons/plug'];

/** A host may replace these, so a browser asks for each again unless the page holds it, and with no link it gets none. */
export function keepPictures(): void {
  for (const name of SHOWN_OFFLINE) {
    document.head.append(Object.assign(new Image(), { src: assetUrl(`${name}.svg`), alt: '' }));
  }
}
