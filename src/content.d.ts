// What a game gets when it imports a file, which the bundler inlines. Makers have this as `coinop/assets`.

declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.png' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.jpg' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.jpeg' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.gif' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.webp' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.mp3' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.ogg' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.wav' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.tmj' {
  const map: import('coinop/kit').TileMap;
  export default map;
}

declare module '*.tmx' {
  const map: import('coinop/kit').TileMap;
  export default map;
}

declare module '*.ldtk' {
  const world: import('coinop/kit').TileWorld;
  export default world;
}
