// Starts the built arcade as a host does, and puts a slow or broken network in front of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface RunningArcade {
  /** Ends in a slash. */
  url: string;
  data: string;
  /** What it has printed so far. */
  output(): string;
  /** Ends the process and starts another on the same port and data. */
  restart(signal: NodeJS.Signals): Promise<void>;
  stop(): Promise<void>;
}

async function launch(cli: string, flags: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [cli, 'serve', ...flags], {
    env: { ...process.env, ...env },
  });
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk;
      const address = /open at (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('close', () => reject(new Error(`The arcade ended:\n${output}`)));
  });
  const end = async (signal: NodeJS.Signals) => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  };
  return { url, end, output: () => output };
}

/** Runs `coinop serve` with some more flags, on a free port and an empty data folder. */
export async function startArcade(
  flags: string[] = [],
  env: NodeJS.ProcessEnv = {},
  cli = 'dist/cli.js',
): Promise<RunningArcade> {
  const data = mkdtempSync(join(tmpdir(), 'coinop-'));
  const start = (port: string) =>
    launch(cli, ['--host', '127.0.0.1', '--port', port, '--data', data, ...flags], env);
  let running = await start('0');
  const { url } = running;
  return {
    url,
    data,
    output: () => running.output(),
    async restart(signal) {
      await running.end(signal);
      running = await start(new URL(url).port);
    },
    async stop() {
      await running.end('SIGTERM');
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export interface Link {
  /** The arcade's address through this link. */
  url: string;
  /** Breaks every connection, and refuses new ones until `mend`. */
  cut(): void;
  mend(): void;
  stop(): Promise<void>;
}

/** A TCP proxy on loopback that adds a round trip, half of it in each direction. */
export async function startLink(url: string, roundTripMs = 0): Promise<Link> {
  const sockets = new Set<Socket>();
  let broken = false;
  const relay = (from: Socket, to: Socket) => {
    const later = (act: () => void) => setTimeout(act, roundTripMs / 2);
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  };
  const server = createServer((near) => {
    if (broken) return void near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    broken = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    cut,
    mend: () => {
      broken = false;
    },
    async stop() {
      cut();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
