/** The styles of an embedded game. They live in its shadow tree, so it and its page never disturb each other. */
export const EMBED_STYLES = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }

.frame {
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  outline: 0;
  background: var(--coinop-bg, #0c0a1d);
  color: #f2efff;
  font: 15px / 1.4 system-ui, sans-serif;
}
.screen { position: relative; flex: 1; min-height: 0; }
.bar { z-index: 1; display: flex; flex-direction: row-reverse; gap: 4px; padding: 4px; }
.bar :disabled { visibility: hidden; }
/* With a mouse, the game has the whole frame, and the bar comes when it is reached for. */
@media (hover: hover) {
  .bar { position: absolute; top: 0; right: 0; }
  .frame:has(.card[hidden]) .bar:not(:hover, :focus-within) { opacity: 0; }
}

.card {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 12px;
  align-items: center;
  justify-content: safe center;
  padding: 16px;
  overflow-y: auto;
  background: rgb(12 10 29 / 84%);
  text-align: center;
}
.card[data-phase=over] { animation: arrive 200ms 600ms backwards; }
@keyframes arrive { from { opacity: 0; visibility: hidden; } }

h2, p, dl, dd { margin: 0; }
h2 { margin-bottom: 8px; color: var(--coinop-primary, #ffd23f); font: 20px / 1.3 'Press Start 2P', 'DotGothic16', monospace; }
p { white-space: pre-line; }
.note { color: var(--coinop-primary, #ffd23f); }
.note:empty, .choices:empty { display: none; }
.choices { display: flex; flex-wrap: wrap; gap: 8px 16px; justify-content: center; font-size: 13px; }
select { max-width: 20ch; margin-left: 6px; padding: 7px; border: 0; border-radius: 6px; background: #262149; color: inherit; font: inherit; }
small { max-width: 44ch; }
dl { display: grid; grid-template-columns: auto auto; gap: 0 12px; font-size: 13px; }
dt { color: #3de0ff; font-weight: 600; text-align: right; }
dd { text-align: left; }

button {
  flex: none;
  padding: 14px 20px;
  border: 0;
  border-radius: 6px;
  background: var(--coinop-primary, #ffd23f);
  color: #120d26;
  font: 12px 'Press Start 2P', 'DotGothic16', monospace;
  cursor: pointer;
}
:is(button, select):focus-visible { outline: 3px solid #3de0ff; outline-offset: 2px; }
.bar button, .small { padding: 7px 12px; background: #262149; color: inherit; font: 13px system-ui, sans-serif; }
.bar button[aria-pressed=false] { text-decoration: line-through; }
`;
