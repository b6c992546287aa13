import { JAPANESE_FONT, LATIN_FONT } from '../draw/lettering.ts';

/**
 * Gives a page the pixel fonts, unless it has them. The browser fetches each only when it is first used.
 * The build puts the files beside the module, where a maker's own bundler finds them too.
 */
export function addFonts(): void {
  const known = [...document.fonts].map(({ family }) => family.replaceAll('"', ''));
  const add = (family: string, url: URL, unicodeRange?: string): void => {
    if (!known.includes(family)) document.fonts.add(new FontFace(family, `url("${url}")`, { unicodeRange }));
  };
  add(LATIN_FONT, new URL('./fonts/press-start-2p.woff2', import.meta.url));
  add(JAPANESE_FONT, new URL('./fonts/dotgothic16.woff2', import.meta.url), 'U+3000-9FFF, U+FF00-FFEF');
}
