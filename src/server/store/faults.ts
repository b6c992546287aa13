// What can be wrong with a database, and what a host can do about each.

/** `sign` is matched against an error's code, a space and its message. Without a `cause`, that message is it. */
type KnownFault = readonly [sign: RegExp, remedy: string, cause?: string];

const SQLITE_FAULTS: readonly KnownFault[] = [
  [
    /^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN))|Unable to open connection/,
    'Give this user the folder and its files, or choose another with --data.',
    'this user cannot write there',
  ],
  [/^(EEXIST|ENOTDIR)/, 'Name a folder with --data.', 'a file is where its folder should be'],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'Put a backup in its place with "coinop admin restore FILE", which keeps the damaged file.',
    'it is damaged',
  ],
  [/^(ENOSPC|SQLITE_(FULL|IOERR))/, 'Check that its disk has space.'],
  [/^SQLITE_BUSY/, 'Close the other program that has it open.'],
];

const POSTGRES_FAULTS: readonly KnownFault[] = [
  [
    /^ERR_INVALID_URL|URI malformed/,
    'In DATABASE_URL, check the port, and write any # / ? or % of the password as %23 %2F %3F or %25.',
    'that is not a valid address',
  ],
  [/client password must be/, 'Put it in DATABASE_URL, as user:password@host.', 'it needs a password'],
  [/^28/, 'Check the user and the password in DATABASE_URL.'],
  [/^3D000/, 'Make it with createdb, or correct the name at the end of DATABASE_URL.'],
  [/^42501/, "Make the user in DATABASE_URL the database's owner."],
  [/^42P07/, 'It holds the tables of something else: give Coinop an empty database.'],
  [/SSL|certificate/, 'Check sslmode and sslrootcert in DATABASE_URL.'],
  [
    /^E[A-Z_]+ |timeout|Connection terminated/,
    'Start PostgreSQL, or correct the host and port in DATABASE_URL.',
  ],
];

/** The cause of a failure and, where that is known, what to do. */
export function diagnose(error: unknown, kind: 'sqlite' | 'postgres'): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const faults = kind === 'postgres' ? POSTGRES_FAULTS : SQLITE_FAULTS;
  const [, remedy = '', cause = message || code] =
    faults.find(([sign]) => sign.test(`${code} ${message}`)) ?? [];
  return `${cause}. ${remedy}`.trim();
}
