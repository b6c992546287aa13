export const PAGE_FOLDER: string = new URL('.', location.href).href;

/** Tells apart, in the browser's storage, the sites that share an origin. */
export const SITE_PATH: string = new URL(PAGE_FOLDER).pathname;
