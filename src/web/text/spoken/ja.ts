// A build moves the home page's Japanese here: see scripts/home-words.ts.
export {};
