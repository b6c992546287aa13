/** The site is written against React's API and runs on Preact, which has it in a seventh of the bytes. */
export const PREACT_ALIASES = [{ find: /^react(?:-dom)?(\/.*)?$/, replacement: 'preact/compat$1' }];
