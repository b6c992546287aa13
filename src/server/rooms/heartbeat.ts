import type { WebSocket } from 'ws';

const CHECK_MS = 3500;
/** A socket that is still silent after this many pings is ended. */
const MOST_PINGS = 2;

/** Finds dead sockets. It pings only those that have gone quiet, so a page in play costs it no message. */
export class Heartbeat {
  private readonly timer = setInterval(() => this.check(), CHECK_MS);
  /** For how many checks each socket has been silent. */
  private readonly silences = new Map<WebSocket, { checks: number }>();

  watch(socket: WebSocket): void {
    const silence = { checks: 0 };
    const heard = (): void => {
      silence.checks = 0;
    };
    this.silences.set(socket, silence);
    socket.on('message', heard).on('pong', heard);
    socket.on('close', () => this.silences.delete(socket));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    for (const [socket, silence] of this.silences) {
      if (silence.checks > MOST_PINGS) socket.terminate();
      else if (silence.checks++ > 0) socket.ping();
    }
  }
}
