/** A card that prints this much of the end of a help entry explains the word itself. */
const REMINDER_TAIL = 8;

/** In a help entry, N stands for any number. */
function general(text: string): string {
  return text.replace(/\d+/g, 'N');
}

/** Whether a card's words use the name of a help entry, and leave it unexplained. */
export function needsTerm(printed: string, name: string, text: string): boolean {
  return (
    printed.includes(name.replace(/\s*N$/, '')) &&
    !general(printed).includes(general(text).slice(-REMINDER_TAIL))
  );
}
