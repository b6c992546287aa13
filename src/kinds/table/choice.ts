// From a whole answer, as a bot gives it, to the clicks that a player would make.
import type { Rng } from '../../engine/rng.ts';
import type { Click } from './commands.ts';
import type { Choice } from './contract.ts';
import { clickId, type Draft, defaultAnswer, gathers, type Question } from './question.ts';
import type { CardView, PromptView, TableView } from './view.ts';

/** Every card in a view: in all zones, attached to others, and being looked at. */
export function cardsInView(view: TableView): CardView[] {
  const cards = [...(view.prompt?.cards ?? [])];
  for (const { cardPiles } of [...view.players, view]) {
    for (const name in cardPiles) {
      for (const card of cardPiles[name].cards) {
        cards.push(card);
        if (card.attached) cards.push(...card.attached);
      }
    }
  }
  return cards;
}

/** The cards that the viewer can click now. */
export function selectableCards(view: TableView): CardView[] {
  return cardsInView(view).filter((card) => card.selectable);
}

function press(button: string, value?: number): Click {
  return value === undefined ? { type: 'menuButton', button } : { type: 'menuButton', button, value };
}

function click(question: Question, index: number): Click {
  return { type: 'cardClicked', card: clickId(question, question.cards[index], question.seat) };
}

function defaultClicks(question: Question): Click[] {
  const { picks, button, value } = defaultAnswer(question, []);
  if (question.kind === 'order') return picks.map((index) => press(String(index)));
  if (question.kind === 'number') return [press('done', value)];
  if (question.moves && button === undefined) return [{ type: 'move', spots: question.moves[0] }];
  return button === undefined ? picks.map((index) => click(question, index)) : [press(button)];
}

function chosenClicks({ kind }: Pick<Question, 'kind'>, choice: NonNullable<Choice>): Click[] {
  if (kind === 'move' && Array.isArray(choice)) return [{ type: 'move', spots: choice }];
  if (kind === 'write') return [{ type: 'write', text: String(choice) }];
  if (typeof choice === 'number') return [press('done', choice)];
  const items: readonly (CardView | string)[] = Array.isArray(choice) ? choice : [choice];
  return items.map((item) =>
    typeof item === 'string' ? press(item) : { type: 'cardClicked', card: item.id },
  );
}

/** Clears whatever is half made, then gives the answer. */
export function clicksFor(question: Question, draft: Draft, choice: Choice): Click[] {
  const resets = draft.length > 0 && (question.kind === 'share' || question.kind === 'order');
  const clearing = resets ? [press('reset')] : draft.map((index) => click(question, index));
  const clicks = choice === undefined ? defaultClicks(question) : chosenClicks(question, choice);
  return [...clearing, ...clicks, ...(gathers(question) ? [press('done')] : [])];
}

/** What unmakes a half-made answer, as one who returns to a table may find. */
export function clearingClicks(view: TableView): Click[] {
  if (view.prompt?.buttons.some(({ id, disabled }) => id === 'reset' && disabled === false))
    return [press('reset')];
  return cardsInView(view).flatMap(({ id, selected }) => (selected ? { type: 'cardClicked', card: id } : []));
}

/** A whole answer from outside the table, for a prompt that has not been begun. */
export function clicksInView(prompt: PromptView, choice: NonNullable<Choice>): Click[] {
  return [...chosenClicks(prompt, choice), ...(gathers(prompt) ? [press('done')] : [])];
}

/** Any legal answer to a prompt that has not been begun. It is the bot of a game that has none. */
export function randomChoice(view: TableView, random: Rng): Choice {
  if (!view.prompt) return undefined;
  const { kind, least = 0, most = 0, chosen, moves = [] } = view.prompt;
  if (kind === 'write') return random.int(36 ** Math.min(most, 5)).toString(36);
  const cards = selectableCards(view);
  const buttons = view.prompt.buttons.filter((button) => !button.disabled).map((button) => button.id);
  if (kind === 'number') return random.between(least, most);
  if (kind === 'order') return random.shuffle(buttons);
  if (kind === 'share') return Array.from({ length: most }, () => random.pick(cards));
  if (chosen !== undefined) return random.shuffle(cards).slice(0, random.between(least, most));
  return random.pick([...cards, ...moves, ...buttons]);
}
