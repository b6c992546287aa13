/** Where a page puts its token. `Authorization` would replace the password that a browser sends to a proxy. */
export const TOKEN_HEADER = 'coinop-token';
