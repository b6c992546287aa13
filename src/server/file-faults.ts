// Puts the system's errors about files into a host's words.

const NO_RIGHT = 'this user lacks the right to use it';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is where a folder should be',
  EEXIST: 'a file is where a folder should be',
  EACCES: NO_RIGHT,
  EPERM: NO_RIGHT,
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
};

/** Why a file or a folder cannot be used, as a clause. Any other error gives its own message. */
export function fileFault(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message.replace(/\.$/, '');
}
