import type { z } from 'zod';

export interface Route {
  /** The name that a generated client gives it. */
  readonly id: string;
  readonly does: string;
  /** A `player` must not be banned. The `owner` of some data may read and delete it even then. */
  readonly token?: 'player' | 'owner' | 'optional';
  /** A closed arcade answers it to anyone; or, for `metrics`, to whoever has that token. */
  readonly open?: true | 'metrics';
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** JSON of a schema, or a media type. With neither, the answer is 204. */
  readonly answer?: z.ZodType | string;
}
