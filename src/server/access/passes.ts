import { createHmac } from 'node:crypto';
import { Signer } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/**
 * A cookie that only this arcade can have made, and that any of its processes can read. It has no `Path`, so a browser
 * keeps it for the folder of the route that sets it, whatever a proxy calls that.
 */
export class Passes<Held> {
  private readonly name: string;
  private readonly signer: Signer;
  private readonly seconds: number;

  /** Every pass is void once `terms` have changed. */
  constructor(key: string, purpose: string, terms: string, seconds: number) {
    const derive = (text: string): string => createHmac('sha256', key).update(text).digest('hex');
    // Cookies ignore ports, so two arcades on one machine need two names.
    this.name = `coinop-${purpose}-${derive('cookie name').slice(0, 8)}`;
    this.signer = new Signer(derive(`pass ${purpose} ${terms}`));
    this.seconds = seconds;
  }

  read({ cookies }: FastifyRequest): Held | undefined {
    const { value } = this.signer.unsign(cookies[this.name] ?? '');
    const { held, until = 0 } = value ? JSON.parse(value) : {};
    return until > Date.now() ? held : undefined;
  }

  /** `secure` is whether the page is on https, which only the page can know behind a proxy. */
  give(reply: FastifyReply, held: Held, secure: boolean): void {
    const value = this.signer.sign(JSON.stringify({ held, until: Date.now() + this.seconds * 1000 }));
    // Lax, so that a link in a chat opens with it.
    reply.setCookie(this.name, value, { maxAge: this.seconds, httpOnly: true, sameSite: 'lax', secure });
  }

  takeBack(reply: FastifyReply): void {
    reply.setCookie(this.name, '', { maxAge: 0 });
  }
}
