/** A name or a chat line, and where the server will find it. */
export interface Reportable {
  readonly name: string;
  readonly text?: string;
  readonly at:
    | { readonly player: string }
    | { readonly code: string; readonly member: number; readonly line?: number };
}
