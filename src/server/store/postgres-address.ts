// Gives `sslmode` its meaning, where the driver's differs.
import pg from 'pg';

export const CONNECT_MS = 5000;

const SSL_MODE = /(?<=[?&]sslmode=)[\w-]*/;
/** The server has no TLS, or its pg_hba.conf takes this user only without. */
const TLS_DECLINED = /does not support SSL|pg_hba\.conf .*SSL (encryption|on)/;

function withParameter(url: string, parameter: string): string {
  return `${url}${url.includes('?') ? '&' : '?'}${parameter}`;
}

function withSslMode(url: string, mode: string): string {
  return SSL_MODE.test(url) ? url.replace(SSL_MODE, mode) : withParameter(url, `sslmode=${mode}`);
}

/** TLS where the server offers it. As in libpq, the certificate is checked only against an `sslrootcert`. */
async function preferringTls(url: string): Promise<string> {
  const secure = withParameter(withSslMode(url, 'require'), 'uselibpqcompat=true');
  const probe = new pg.Client({ connectionString: secure, connectionTimeoutMillis: CONNECT_MS });
  probe.on('error', () => undefined);
  try {
    await probe.connect();
    return secure;
  } catch (error) {
    if (TLS_DECLINED.test(Object(error).message)) return withSslMode(url, 'disable');
    throw error;
  } finally {
    await probe.end();
  }
}

/** The address to hand to the driver, which by itself never falls back to a plain connection. */
export async function driverAddress(url: string): Promise<string> {
  const mode = SSL_MODE.exec(url)?.[0] ?? process.env.PGSSLMODE;
  if (mode === 'prefer' || mode === 'allow') return preferringTls(url);
  if (url.includes('uselibpqcompat=true')) return url;
  // The driver takes these modes for `verify-full`, and would say so in a warning of nine lines.
  return url.replace(/(?<=[?&]sslmode=)(require|verify-ca)\b/, 'verify-full');
}
