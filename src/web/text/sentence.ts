/** A sentence that changes with the number in its gap `by`: one form for each of the language's plural categories. */
type Plural = { readonly by: string; readonly other: string } & {
  readonly [Category in Intl.LDMLPluralRule]?: string;
};

export type Sentence = string | Plural;

/** Values for the `{name}` gaps in a sentence. */
export type TextParams = Readonly<Record<string, string | number>>;

/** The blocks of Unicode that are written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** As `<bdi>` does, keeps a name and the sentence around it from reordering each other. */
function isolated(value: string): string {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/** The form that fits the values, with its gaps filled. */
export function fill(sentence: Sentence, language: string, params: TextParams = {}): string {
  const form =
    typeof sentence === 'string'
      ? sentence
      : (sentence[new Intl.PluralRules(language).select(Number(params[sentence.by]))] ?? sentence.other);
  return form.replace(/\{(\w+)\}/g, (gap, name: string) => isolated(String(params[name] ?? gap)));
}
