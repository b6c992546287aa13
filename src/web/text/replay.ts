import type { TextTable } from './table.ts';

export const REPLAY_TEXT = {
  title: { en: '{game} replay', es: 'Repetición de {game}', ja: '{game}のリプレイ' },
  openFile: { en: 'Open a replay file', es: 'Abrir una repetición', ja: 'リプレイファイルを開く' },
  openHint: {
    en: 'Drop a downloaded run or match here. It plays in your browser, and is not uploaded.',
    es: 'Suelta aquí una partida descargada. Se reproduce en tu navegador y no se sube a ningún sitio.',
    ja: 'ダウンロードしたリプレイをここにドロップしてください。ブラウザで再生され、アップロードはされません。',
  },
  choose: { en: 'Choose a file', es: 'Elegir archivo', ja: 'ファイルを選ぶ' },
  openAnother: { en: 'Open another', es: 'Abrir otra', ja: 'ほかのファイル' },

  play: { en: 'Play', es: 'Reproducir', ja: '再生' },
  pause: { en: 'Pause', es: 'Pausa', ja: '一時停止' },
  again: { en: 'Watch again', es: 'Ver de nuevo', ja: 'もう一度見る' },
  stepBack: { en: 'Previous frame', es: 'Fotograma anterior', ja: '前のコマ' },
  stepOn: { en: 'Next frame', es: 'Fotograma siguiente', ja: '次のコマ' },
  position: { en: 'Position', es: 'Posición', ja: '再生位置' },
  speed: { en: 'Speed', es: 'Velocidad', ja: '速度' },
  follow: { en: 'Follow {name}', es: 'Seguir a {name}', ja: '{name}を見る' },
  race: { en: 'Race this run', es: 'Retar a esta partida', ja: 'この記録と競う' },
  download: { en: 'Download', es: 'Descargar', ja: 'ダウンロード' },

  space: { en: 'Space', es: 'Espacio', ja: 'スペース' },
  keyPlay: { en: 'Play or pause', es: 'Reproducir o pausar', ja: '再生・一時停止' },
  keySkip: { en: 'Skip 5 seconds', es: 'Saltar 5 segundos', ja: '5秒移動' },
  keyStep: { en: 'One frame', es: 'Un fotograma', ja: 'コマ送り' },
  keySpeed: { en: 'Slower, faster', es: 'Más lento, más rápido', ja: '遅く・速く' },
  keyEnds: { en: 'Start, end', es: 'Principio, final', ja: '最初・最後' },
  keyFollow: { en: 'Next player', es: 'Otro jugador', ja: '次のプレイヤー' },

  pressed: { en: 'Buttons being pressed', es: 'Botones pulsados', ja: '押しているボタン' },
  press: { en: 'Tap', es: 'Toque', ja: 'タップ' },
  altPress: { en: 'Long press', es: 'Toque largo', ja: '長押し' },
  flick: { en: 'Flick', es: 'Deslizar', ja: 'フリック' },
  nameless: { en: 'A player', es: 'Alguien', ja: '名無し' },
  daily: { en: 'Daily challenge', es: 'Reto diario', ja: 'デイリーチャレンジ' },
  score: { en: 'Score {score}', es: 'Puntos: {score}', ja: 'スコア {score}' },
  finalScore: { en: 'Final score {score}', es: 'Total: {score}', ja: '最終スコア {score}' },
  reading: {
    en: 'Tick and hash: {reading}',
    es: 'Tic y hash: {reading}',
    ja: 'ティックとハッシュ: {reading}',
  },
  faithful: { en: 'Gives its recorded result', es: 'Da el resultado registrado', ja: '記録どおりの結果です' },
  unfaithful: {
    en: 'This replay does not give the result that it records. It was edited, or played on other rules.',
    es: 'Esta repetición no da el resultado registrado. Se ha editado o se jugó con otras reglas.',
    ja: 'このリプレイは記録どおりの結果になりません。編集されたか、別のルールでプレイされたものです。',
  },

  clip: { en: 'GIF clip', es: 'Clip GIF', ja: 'GIFクリップ' },
  clipLength: { en: 'Length', es: 'Duración', ja: '長さ' },
  seconds: { en: '{count} s', es: '{count} s', ja: '{count}秒' },
  clipSpan: { en: 'From {from} to {to}.', es: 'De {from} a {to}.', ja: '{from}から{to}まで。' },
  clipHint: {
    en: 'For another moment, pause the replay just after it.',
    es: 'Para otro momento, pausa la repetición justo después.',
    ja: 'ほかの場面は、その直後で一時停止してください。',
  },
  making: { en: 'Making the GIF…', es: 'Creando el GIF…', ja: 'GIFを作成中…' },
  saveGif: { en: 'Save GIF ({size} MB)', es: 'Guardar GIF ({size} MB)', ja: 'GIFを保存（{size} MB）' },
  clipFailed: {
    en: 'The GIF could not be made. Try a shorter one.',
    es: 'No se ha podido crear el GIF. Prueba con uno más corto.',
    ja: 'GIFを作れませんでした。短くしてお試しください。',
  },

  private: { en: 'This replay is private', es: 'Esta repetición es privada', ja: 'このリプレイは非公開です' },
  missing: { en: 'No such replay', es: 'No existe esa repetición', ja: 'リプレイがありません' },
  missingHint: {
    en: 'It may have been deleted, or the link cut short.',
    es: 'Puede que se haya borrado o que el enlace esté incompleto.',
    ja: '削除されたか、リンクが途中で切れているかもしれません。',
  },
  noRules: { en: 'Its rules are not here', es: 'Aquí no están sus reglas', ja: 'ルールが見つかりません' },
  noGame: {
    en: 'This replay is of the game “{game}”, which this arcade does not have. Open it where it was played.',
    es: 'Esta repetición es del juego «{game}», que este salón no tiene. Ábrela donde se jugó.',
    ja: 'このアーケードには「{game}」がありません。プレイしたアーケードで開いてください。',
  },
  otherVersion: {
    en: 'This replay needs version {version} of {game}, and this arcade has version {here}. Open it where it was played.',
    es: 'Esta repetición necesita la versión {version} de {game} y este salón tiene la {here}. Ábrela donde se jugó.',
    ja: '{game}のバージョン{version}が必要ですが、ここにあるのはバージョン{here}です。プレイしたアーケードで開いてください。',
  },
  cannotOpen: { en: 'That cannot be opened', es: 'No se puede abrir', ja: '開けません' },
  'too-large': {
    en: 'A replay file can be at most 250 MB.',
    es: 'Una repetición puede ocupar 250 MB como máximo.',
    ja: 'リプレイファイルは250 MBまでです。',
  },
  'not-a-replay': {
    en: 'This file is not a replay. Their names end in .replay.json.',
    es: 'Este archivo no es una repetición. Sus nombres acaban en .replay.json.',
    ja: 'これはリプレイではありません。リプレイのファイル名は .replay.json で終わります。',
  },
  'newer-format': {
    en: 'This replay comes from a newer Coinop. Open it where it was played.',
    es: 'Esta repetición viene de un Coinop más reciente. Ábrela donde se jugó.',
    ja: '新しいバージョンのCoinopのリプレイです。プレイしたアーケードで開いてください。',
  },
  damaged: {
    en: '{detail}',
    es: 'La repetición está dañada. ({detail})',
    ja: 'リプレイが壊れています。（{detail}）',
  },
  'too-long': {
    en: 'This replay claims to be longer than any can be.',
    es: 'Esta repetición dice durar más de lo posible.',
    ja: 'このリプレイは長さの上限を超えています。',
  },
} satisfies TextTable;
