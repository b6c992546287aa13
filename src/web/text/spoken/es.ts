// A build moves the home page's Spanish here: see scripts/home-words.ts.
export {};
