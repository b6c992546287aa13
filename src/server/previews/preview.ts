// What a chat app shows for a link. It never sends a link's hash, so the links that the site gives out say in their query what they are.
import escapeHtml from 'escape-html';
import { LANGUAGES, type Translated, translate } from '../../engine/text.ts';
import { watchRun } from '../scores/replays.ts';
import type { Scores } from '../scores/scores.ts';
import { isId } from '../store/ids.ts';

const PITCH = {
  en: 'An arcade in your browser. Send a link and play with friends.',
  es: 'Un salón recreativo en tu navegador. Envía un enlace y juega en compañía.',
  ja: 'ブラウザであそべるアーケード。リンクを送って、友だちとあそぼう。',
};

/** By the name in the query. */
const TITLES = {
  play: { en: '{game}', es: '{game}', ja: '{game}' },
  invite: { en: 'Come and play {game}', es: 'Ven a jugar a {game}', ja: 'いっしょに{game}をあそぼう' },
  tournament: { en: 'A {game} tournament', es: 'Un torneo de {game}', ja: '{game}の大会' },
  challenge: {
    en: 'Can you beat {name} at {game}?',
    es: '¿Puedes ganar a {name} en {game}?',
    ja: '{game}で{name}に勝てる？',
  },
  replay: {
    en: 'Watch {name} play {game}',
    es: 'Mira a {name} jugar a {game}',
    ja: '{name}の{game}を見よう',
  },
} satisfies Record<string, Translated>;

interface Subject {
  readonly game: string;
  readonly name?: string;
}

/** A run that is not yet public tells nothing. */
async function replayed(scores: Scores, id: string): Promise<Subject | undefined> {
  if (!isId(id)) return undefined;
  const [match] = await scores.store.matches.byIds([id], undefined);
  if (match) return { game: match.game, name: match.standings[0]?.name };
  const run = await watchRun(scores, id, undefined).catch(() => undefined);
  return run && { game: run.summary.game, name: run.replay.seats[0].name };
}

/** The tags for the page's head. `site` is its address, ending in a slash. */
export async function previewTags(
  scores: Scores,
  query: URLSearchParams,
  site: string,
  arcade: string,
): Promise<string> {
  const { catalog } = scores;
  const language = LANGUAGES.find((tag) => tag === query.get('in')) ?? 'en';
  const kind = (Object.keys(TITLES) as (keyof typeof TITLES)[]).find((name) => query.has(name)) ?? 'play';
  const value = query.get(kind) ?? '';
  const isReplayed = kind === 'challenge' || kind === 'replay';
  const subject: Subject | undefined = isReplayed
    ? await replayed(scores, value).catch(() => undefined)
    : { game: value };
  const info = subject && catalog.has(subject.game) ? catalog.get(subject.game).info : undefined;
  const gaps: Record<string, string> = {
    game: translate(info?.title ?? '', language),
    name: subject?.name ?? '',
  };
  const title = translate(TITLES[isReplayed && !gaps.name ? 'play' : kind], language).replace(
    /\{(\w+)\}/g,
    (_, gap) => gaps[gap],
  );
  const tags = {
    'og:type': 'website',
    'og:site_name': arcade,
    'og:title': info ? title : arcade,
    'og:description': translate(info?.hint ?? PITCH, language),
    'og:image': `${site}previews/${info?.id ?? catalog.defaultGame}.png`,
    'twitter:card': 'summary_large_image',
  };
  return Object.entries(tags)
    .map(([name, content]) => `<meta property="${name}" content="${escapeHtml(content)}" />`)
    .join('');
}
