import type { OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';

export const WORDS = {
  title: { en: 'Quips', es: 'Ocurrencias', ja: 'ひとこと大喜利' },
  hint: {
    en: 'Write a funny answer, then vote for the best without knowing whose it is.',
    es: 'Escribe una respuesta graciosa y vota la mejor sin saber de quién es.',
    ja: 'お題におもしろく答えて、だれのか知らないまま一番に投票しよう。',
  },
  points: { en: 'Points', es: 'Puntos', ja: '得点' },
  round: { en: 'Round', es: 'Ronda', ja: 'ラウンド' },
  asked: { en: 'Round {round}: {prompt}', es: 'Ronda {round}: {prompt}', ja: '第{round}問：{prompt}' },
  write: {
    en: 'Round {round} of {rounds}. Write your answer.',
    es: 'Ronda {round} de {rounds}. Escribe tu respuesta.',
    ja: '全{rounds}問中の第{round}問。答えを書こう。',
  },
  writeLast: {
    en: 'Last round: votes count double. Write your answer.',
    es: 'Última ronda: los votos valen el doble. Escribe tu respuesta.',
    ja: '最終問題は得点2倍。答えを書こう。',
  },
  vote: {
    en: 'Pick your favourite, other than your own.',
    es: 'Elige tu favorita, que no sea la tuya.',
    ja: '自分以外のお気に入りを選ぼう。',
  },
  pass: { en: 'No vote', es: 'No votar', ja: '投票しない' },
  read: {
    en: 'Play goes on when everyone is ready.',
    es: 'Seguimos cuando todos estén listos.',
    ja: '全員がおしたら次へ進みます。',
  },
  next: { en: 'Ready', es: 'Listo', ja: '次へ' },
  comma: { en: ', ', es: ', ', ja: '、' },
  voted: {
    en: '{authors} +{points} · votes: {voters}',
    es: '{authors} +{points} · votos: {voters}',
    ja: '{authors} +{points}・投票：{voters}',
  },
  unvoted: { en: '{authors}', es: '{authors}', ja: '{authors}' },
  unopposed: {
    en: '{authors} +{points} · the only answer',
    es: '{authors} +{points} · la única respuesta',
    ja: '{authors} +{points}・答えはこれだけ',
  },
  noAnswers: {
    en: 'No answers this time.',
    es: 'Esta vez no hay respuestas.',
    ja: '今回は答えがありません。',
  },
  scored: { en: '{player} scores {points}.', es: '{player} suma {points}.', ja: '{player}に{points}点。' },
  total: {
    en: '{player} ends on {points}.',
    es: '{player} termina con {points}.',
    ja: '{player}は合計{points}点。',
  },
  won: {
    en: '{player} wins with {points}!',
    es: '¡Gana {player} con {points}!',
    ja: '{player}が{points}点で優勝！',
  },
  tied: {
    en: 'A tie at the top, on {points}!',
    es: '¡Empate en cabeza con {points}!',
    ja: '{points}点で同点優勝！',
  },
} satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'A round', es: 'Una ronda', ja: 'ラウンドの流れ' },
    text: {
      en: 'Everyone answers the same prompt before time runs out. The answers appear without names, and you vote for one that is not yours. Then you see who wrote what.',
      es: 'Todos responden a la misma pregunta antes de que acabe el tiempo. Las respuestas salen sin nombre y votas una que no sea la tuya. Después se ve quién escribió cada una.',
      ja: '時間内に全員が同じお題に答えます。答えは名前なしでならぶので、自分以外のひとつに投票します。そのあと、だれが書いたかが発表されます。',
    },
  },
  {
    name: { en: 'Points', es: 'Puntos', ja: '得点' },
    text: {
      en: 'Each vote for your answer is a point, or two in the last of several rounds. The most points wins, and a tie shares the place.',
      es: 'Cada voto a tu respuesta vale un punto, o dos en la última de varias rondas. Gana quien tenga más, y los empates comparten puesto.',
      ja: '1票につき1点、2問以上あるときの最終問題は2点です。合計が一番多い人の勝ちで、同点は同じ順位です。',
    },
  },
  {
    name: { en: 'The same answer', es: 'Respuestas iguales', ja: '同じ答え' },
    text: {
      en: 'Answers that match are shown once, and each of their authors gets all the points. If there is only one answer, it scores as one vote.',
      es: 'Las respuestas iguales salen una sola vez, y cada autor se lleva todos sus puntos. Si solo hay una respuesta, cuenta como un voto.',
      ja: '同じ答えはひとつにまとめられ、書いた全員に得点が入ります。答えがひとつだけなら1票ぶんの得点です。',
    },
  },
  {
    name: { en: 'No answer', es: 'Sin respuesta', ja: '答えなかったとき' },
    text: {
      en: 'If you write nothing, you can still vote.',
      es: 'Si no escribes nada, puedes votar igualmente.',
      ja: '何も書かなくても投票はできます。',
    },
  },
  {
    name: { en: 'The host', es: 'El anfitrión', ja: 'ホスト' },
    text: {
      en: 'The host can paste prompts of their own in the lobby, and strike out an answer. It then scores nothing and is hidden from everyone.',
      es: 'El anfitrión puede pegar sus propias preguntas en la sala y tachar una respuesta, que deja de puntuar y de verse.',
      ja: 'ホストはロビーで自作のお題を貼りつけたり、答えを取り消したりできます。取り消された答えは得点にならず、だれにも表示されません。',
    },
  },
];

const SECONDS: Translated = { en: 's', es: 's', ja: '秒' };

export const OPTIONS: OptionsSpec = {
  rounds: {
    type: 'number',
    label: { en: 'Rounds', es: 'Rondas', ja: 'お題の数' },
    default: 5,
    min: 1,
    max: 15,
  },
  writing: {
    type: 'number',
    label: { en: 'Time to write', es: 'Tiempo para escribir', ja: '書く時間' },
    default: 60,
    min: 20,
    max: 180,
    step: 10,
    unit: SECONDS,
  },
  voting: {
    type: 'number',
    label: { en: 'Time to vote', es: 'Tiempo para votar', ja: '投票の時間' },
    default: 40,
    min: 10,
    max: 120,
    step: 10,
    unit: SECONDS,
  },
  language: {
    type: 'choice',
    label: { en: 'Bots write in', es: 'Los bots escriben en', ja: 'ボットの言語' },
    default: 'en',
    choices: {
      en: { en: 'English', es: 'Inglés', ja: '英語' },
      es: { en: 'Spanish', es: 'Español', ja: 'スペイン語' },
      ja: { en: 'Japanese', es: 'Japonés', ja: '日本語' },
    },
  },
  prompts: {
    type: 'lines',
    label: { en: 'Your own prompts', es: 'Preguntas propias', ja: '自作のお題' },
    help: {
      en: 'One on each line. They come first, and built-in ones fill any rounds left.',
      es: 'Una por línea. Salen primero, y las del juego completan las rondas que falten.',
      ja: '1行にひとつ。先に出題され、足りないぶんは内蔵のお題になります。',
    },
    default: '',
  },
};
