// What a game gets when it imports a file. The bundler inlines each: see src/server/bundling.ts.

declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const dataUrl: string;
  export default dataUrl;
}
