import { STICK_RADIUS } from './stick.ts';

/** The site's tokens are used where they exist, so that the controls follow a theme and also stand alone. */
const TOUCH_STYLES = `
.coinop-touch, .coinop-touch * { box-sizing: border-box; }
.coinop-touch {
  --space: 5px;
  --lit: var(--color-accent, #3de0ff);
  --edge: var(--color-line-strong, #7269b8);
  --face: var(--color-raised, #262149);
  display: flex;
  gap: 14px;
  padding: 6px max(8px, env(safe-area-inset-right)) max(14px, env(safe-area-inset-bottom))
    max(8px, env(safe-area-inset-left));
  color: var(--color-text, #f2efff);
  -webkit-tap-highlight-color: transparent;
}

.coinop-hand {
  display: flex;
  flex: 0 1 210px;
  flex-direction: column;
  gap: var(--space);
  justify-content: center;
  min-width: 0;
  pointer-events: auto;
}
.coinop-hand[data-side=right] { flex-basis: 240px; margin-left: auto; }

.coinop-key {
  display: grid;
  place-items: center;
  min-width: 0;
  padding: 0 2px 3px;
  overflow: hidden;
  border: 2px solid var(--edge);
  border-radius: 14px;
  background: var(--face);
  box-shadow: inset 0 -4px 0 rgb(0 0 0 / 30%);
  font: 700 26px / 1.05 var(--font-text, system-ui, sans-serif);
  font-variant-emoji: text;
  text-align: center;
  overflow-wrap: anywhere;
}
/* A word shrinks until its longest part fits across its button. */
.coinop-key[data-face=word] { container-type: inline-size; }
.coinop-key[data-face=word] > * { font-size: clamp(9px, 150cqw / var(--letters), 15px); }
.coinop-key[data-face=arrow] > * { display: none; }
.coinop-key[data-face=arrow]::before {
  content: '';
  width: 22px;
  height: 22px;
  background: currentColor;
  clip-path: polygon(50% 10%, 100% 85%, 0 85%);
}
.coinop-key[data-direction=right]::before { rotate: 90deg; }
.coinop-key[data-direction=down]::before { rotate: 180deg; }
.coinop-key[data-direction=left]::before { rotate: 270deg; }
.coinop-key[data-face=slant] > * {
  width: 36px;
  height: 36px;
  background: currentColor;
  clip-path: polygon(50% 0, 92% 50%, 64% 50%, 64% 100%, 36% 100%, 36% 50%, 8% 50%);
  font-size: 0;
  rotate: var(--slant);
}

.coinop-main { display: flex; flex: 1; gap: var(--space); align-items: center; justify-content: center; }
.coinop-main .coinop-key {
  --lit: var(--color-hot, #ff5ca8);
  flex: 0 1 104px;
  height: 84px;
  border-color: var(--lit);
  border-radius: 22px;
}
.coinop-main .coinop-key:first-child { --lit: var(--color-primary, #ffd23f); }
[data-side=right] > .coinop-main { flex-direction: row-reverse; }
/* Diagonals lie as they point: the one that goes up is above the one that goes down. */
.coinop-main:has([data-slant=up]):has([data-slant=down]) { flex-direction: column; align-items: stretch; }
.coinop-main:has([data-slant=up]):has([data-slant=down]) .coinop-key { flex: none; height: 70px; }
.coinop-main:has([data-slant=down]) [data-slant=up] { order: -1; }

.coinop-extra { display: flex; flex-wrap: wrap-reverse; gap: var(--space); justify-content: center; }
.coinop-extra .coinop-key { flex: 1 1 36px; max-width: 104px; height: 46px; font-size: 20px; }

.coinop-arrows { display: flex; flex-wrap: wrap; gap: var(--space); }
.coinop-arrows .coinop-key { flex: 1 1 40%; height: 84px; }
.coinop-arrows [data-direction=right] { order: 1; }
.coinop-arrows [data-direction=up] { order: -1; }
.coinop-arrows [data-direction=down] { order: 2; }
.coinop-arrows :is([data-direction=up], [data-direction=down]) { flex-basis: 100%; height: 46px; }
.coinop-arrows:has(:nth-child(4)) :is([data-direction=up], [data-direction=down]) { flex-basis: 40%; }
.coinop-arrows:has(:nth-child(4)) [data-direction=up] { order: 3; }
.coinop-arrows:not(:has([data-direction=left], [data-direction=right])) .coinop-key { height: 68px; }

.coinop-cross {
  display: grid;
  grid-template: '. up .' 1fr 'left . right' 0.8fr '. down .' 1fr / 1fr 0.8fr 1fr;
  align-self: center;
  width: min(100%, 156px);
  aspect-ratio: 1;
}
.coinop-cross::before { content: ''; grid-area: 2 / 2; background: var(--face); }
.coinop-cross .coinop-key { padding: 0; box-shadow: none; }
.coinop-cross [data-direction=up] { grid-area: up; margin: 0 -2px; border-bottom: 0; border-radius: 12px 12px 0 0; }
.coinop-cross [data-direction=down] { grid-area: down; margin: 0 -2px; border-top: 0; border-radius: 0 0 12px 12px; }
.coinop-cross [data-direction=left] { grid-area: left; margin: -2px 0; border-right: 0; border-radius: 12px 0 0 12px; }
.coinop-cross [data-direction=right] { grid-area: right; margin: -2px 0; border-left: 0; border-radius: 0 12px 12px 0; }

.coinop-hand:has(.coinop-stick) { flex: 1 1 190px; }
.coinop-stick { position: relative; height: 156px; }
.coinop-base, .coinop-knob { position: absolute; translate: -50% -50%; border-radius: 50%; aspect-ratio: 1; }
.coinop-base {
  top: var(--base-y, calc(100% - 78px));
  left: var(--base-x, 84px);
  width: ${2 * STICK_RADIUS + 36}px;
  border: 2px solid var(--edge);
  background: rgb(255 255 255 / 5%);
}
.coinop-knob {
  top: calc(50% + var(--tilt-y, 0) * ${STICK_RADIUS}px);
  left: calc(50% + var(--tilt-x, 0) * ${STICK_RADIUS}px);
  width: 56px;
  border: 2px solid var(--edge);
  background: var(--face);
  box-shadow: inset 0 -4px 0 rgb(0 0 0 / 30%);
}

.coinop-key[data-held], [data-held] .coinop-knob {
  border-color: var(--lit);
  background: var(--lit);
  box-shadow: none;
  color: var(--color-ink, #120d26);
}

@media (orientation: landscape) {
  .coinop-touch { position: absolute; inset: auto 0 0; align-items: end; opacity: 0.85; pointer-events: none; }
  .coinop-hand, .coinop-hand[data-side=right], .coinop-hand:has(.coinop-stick) { flex: 0 1 176px; padding-bottom: 20px; }
  .coinop-stick { height: min(60vh, 320px); }
}
`;

/** Styles the page that holds an element, in a way that any content security policy allows. Returns the undoing. */
export function adoptTouchStyles(element: HTMLElement): () => void {
  const root = element.getRootNode();
  const scope = root instanceof ShadowRoot ? root : element.ownerDocument;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(TOUCH_STYLES);
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
  return () => {
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
