import latin from '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2';
import { JAPANESE_FONT, LATIN_FONT } from '../draw/lettering.ts';

/**
 * Gives a page the pixel fonts, unless it has them. The Latin one is small, and travels inside the module
 * through any bundler. The Japanese one lies beside the module, and is fetched only when it is first used.
 */
export function addFonts(): void {
  const known = [...document.fonts].map(({ family }) => family.replaceAll('"', ''));
  const add = (family: string, url: URL | string, unicodeRange?: string): void => {
    if (!known.includes(family)) document.fonts.add(new FontFace(family, `url("${url}")`, { unicodeRange }));
  };
  add(LATIN_FONT, latin);
  add(JAPANESE_FONT, new URL('./fonts/dotgothic16.woff2', import.meta.url), 'U+3000-9FFF, U+FF00-FFEF');
}
