/** The fields that are set, as the end of an address. */
export function queryOf(fields: Readonly<Record<string, string | number | undefined>>): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}
