// The one page that a closed arcade shows to outsiders. It needs no other file, and holds nothing but the arcade's name.
import { createHash } from 'node:crypto';
import escapeHtml from 'escape-html';
import type { Translated } from '../../engine/text.ts';
import type { Lock } from './lock.ts';

const WORDS = {
  password: {
    en: 'This arcade has a password.',
    es: 'Este salón tiene contraseña.',
    ja: 'このアーケードにはパスワードが必要です。',
  },
  oidc: {
    en: 'Sign in to play here.',
    es: 'Inicia sesión para jugar aquí.',
    ja: 'あそぶにはサインインしてください。',
  },
  identify: {
    en: 'This arcade is private. Sign in at its host’s site, and open this link again.',
    es: 'Este salón es privado. Inicia sesión en la web de quien lo aloja y vuelve a abrir este enlace.',
    ja: 'このアーケードは非公開です。運営元のサイトでサインインしてから、もう一度このリンクを開いてください。',
  },
  label: { en: 'Password', es: 'Contraseña', ja: 'パスワード' },
  enter: { en: 'Come in', es: 'Entrar', ja: '入る' },
  signIn: { en: 'Sign in', es: 'Iniciar sesión', ja: 'サインイン' },
  wrong: {
    en: 'That is not the password. Try again.',
    es: 'Esa no es la contraseña. Prueba otra vez.',
    ja: 'パスワードがちがいます。もう一度どうぞ。',
  },
  busy: {
    en: 'Too many tries just now. Wait a moment.',
    es: 'Demasiados intentos. Espera un momento.',
    ja: '試行が多すぎます。少し待ってください。',
  },
  away: {
    en: 'The arcade cannot be reached. Try again.',
    es: 'No hay conexión con el salón. Prueba otra vez.',
    ja: 'アーケードにつながりません。もう一度どうぞ。',
  },
  failed: {
    en: 'That did not work. Allow cookies for this site, and try again.',
    es: 'No ha funcionado. Permite las cookies de este sitio y prueba otra vez.',
    ja: 'うまくいきませんでした。このサイトのCookieを許可して、もう一度どうぞ。',
  },
  lapsed: {
    en: 'That did not work. It may have taken too long, or cookies may be off for this site. Try again.',
    es: 'No ha funcionado. Puede que haya tardado demasiado o que este sitio tenga las cookies bloqueadas. Prueba otra vez.',
    ja: 'うまくいきませんでした。時間切れか、このサイトのCookieが無効のようです。もう一度どうぞ。',
  },
  cancelled: {
    en: 'The sign-in was cancelled, or not allowed.',
    es: 'El inicio de sesión se ha cancelado o no se ha permitido.',
    ja: 'サインインはキャンセルされたか、許可されませんでした。',
  },
  broken: {
    en: 'Signing in is not working. Try again, or tell whoever runs this arcade.',
    es: 'El inicio de sesión no funciona. Prueba otra vez o avisa a quien lleva este salón.',
    ja: 'サインインできない状態です。もう一度試すか、このアーケードの運営者に知らせてください。',
  },
  refused: {
    en: 'That account may not come in here. Sign in with another.',
    es: 'Esa cuenta no puede entrar aquí. Inicia sesión con otra.',
    ja: 'そのアカウントでは入れません。別のアカウントでサインインしてください。',
  },
} satisfies Record<string, Translated>;

/** The address keeps its hash throughout, so an invite leads on to its room. */
const SCRIPT = `
const WORDS = ${JSON.stringify(WORDS)};
const language = navigator.languages.map((tag) => tag.split('-')[0]).find((tag) => tag in WORDS.label) ?? 'en';
const say = (element, key) => { element.textContent = Object.hasOwn(WORDS, key) ? WORDS[key][language] : ''; };
document.documentElement.lang = language;
for (const element of document.querySelectorAll('[data-say]')) say(element, element.dataset.say);
const [form] = document.forms;
const problem = document.getElementById('problem');
say(problem, history.state?.entered ? 'failed' : new URLSearchParams(location.search).get('sign-in'));
let busy = false;
form?.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  say(problem, '');
  const { password } = form.elements;
  const body = JSON.stringify(password ? { password: password.value } : { page: location.origin + location.pathname + location.hash });
  const answer = await fetch(password ? 'enter' : 'sign-in', { method: 'POST', headers: { 'content-type': 'application/json' }, body }).catch(() => ({}));
  busy = false;
  if (!answer.ok) {
    say(problem, { 401: 'wrong', 429: 'busy' }[answer.status] ?? 'away');
    password?.select();
  } else if (password) {
    history.replaceState({ entered: true }, '');
    location.reload();
  } else location.assign((await answer.json()).url);
});
`;

const STYLE = `
* { box-sizing: border-box; }
body { display: grid; place-items: center; min-height: 100dvh; margin: 0; padding: 16px; color: #f2efff; font: 16px / 1.5 system-ui, sans-serif; background: radial-gradient(80% 60% at 20% 0, #3a1440, #0c0a1d) #0c0a1d; color-scheme: dark; }
main { width: min(100%, 380px); padding: 24px; border: 2px solid #37306a; border-radius: 6px; background: #17142f; }
h1 { margin: 0; color: #ffd23f; font-size: 28px; line-height: 1.2; overflow-wrap: anywhere; }
form { display: grid; gap: 8px; }
input, button { min-width: 0; min-height: 48px; padding: 0 12px; border-radius: 6px; font: inherit; }
input { border: 2px solid #7269b8; background: #07060f; }
button { margin-top: 8px; border: 0; background: #ffd23f; color: #120d26; font-weight: 700; cursor: pointer; }
:focus-visible { outline: 3px solid #3de0ff; outline-offset: 2px; }
#problem { min-height: 1.5em; margin-bottom: 0; color: #ff6474; }
`;

const FORMS: Record<Lock['kind'], string> = {
  password: `<form method="post"><label for="password" data-say="label">${WORDS.label.en}</label>
<input id="password" type="password" autocomplete="current-password" required autofocus>
<button data-say="enter">${WORDS.enter.en}</button></form>`,
  oidc: `<form method="post"><button data-say="signIn" autofocus>${WORDS.signIn.en}</button></form>`,
  identify: '',
};

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

export const DOOR_POLICY: string = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; connect-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'self'`;

export function doorPage(kind: Lock['kind'], name: string): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex"><title>${escapeHtml(name)}</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<main><h1>${escapeHtml(name)}</h1><p data-say="${kind}">${WORDS[kind].en}</p>${FORMS[kind]}<p id="problem" role="alert"></p></main>
<script>${SCRIPT}</script></html>
`;
}
