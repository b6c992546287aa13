// What an admin can choose while the arcade runs.
import { cleanTyped, fits } from '../../engine/typed-text.ts';
import { CHAT_MODES } from '../../room/house-rules.ts';
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import { done, type Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';

function parseNotice(typed: string): string {
  const text = cleanTyped(typed);
  if (fits(text, LIMITS.notice)) return text;
  throw new Refusal('too-large', `A notice can have at most ${LIMITS.notice} characters.`);
}

function forbidden(setting: string): Refusal {
  return new Refusal('bad-option', `The arcade's setting "${setting}" does not allow that.`);
}

export function settingsRoutes(route: Router, { store, house, catalog, settings }: Services): void {
  const { choices, adminLog } = store;

  route('GET api/admin/settings', async () => {
    await house.refresh();
    const { chat, publicRooms, notice, featured } = house.rules;
    return {
      chat,
      publicRooms,
      notice: notice?.text ?? '',
      allowed: { chat: settings.chat, publicRooms: settings.publicRooms },
      refusedWords: settings.refusedWords.length,
      games: catalog.loaded.map(({ info: { id, title } }) => ({
        id,
        title,
        allowed: catalog.has(id),
        shown: catalog.isShown(id),
        featured: featured.includes(id),
      })),
    };
  });

  route('PATCH api/admin/settings', async ({ body: { chat, publicRooms, notice }, admin }, reply) => {
    const text = notice && parseNotice(notice);
    if (chat && CHAT_MODES.indexOf(chat) < CHAT_MODES.indexOf(settings.chat)) throw forbidden('chat');
    if (publicRooms && !settings.publicRooms) throw forbidden('publicRooms');
    if (chat) {
      await choices.set('chat', chat);
      await adminLog.add(admin, 'set-chat', { subject: chat });
    }
    if (publicRooms !== undefined) {
      await choices.set('publicRooms', publicRooms);
      await adminLog.add(admin, 'set-public-rooms', { subject: publicRooms ? 'on' : 'off' });
    }
    if (text !== undefined) {
      await choices.set('notice', text ? { text, postedAt: Date.now() } : undefined);
      await adminLog.add(admin, text ? 'post-notice' : 'clear-notice');
    }
    await house.refresh();
    return done(reply);
  });

  route('PATCH api/admin/games/:id', async ({ params, body: { shown, featured }, admin }, reply) => {
    const subject = catalog.get(params.id).info.id;
    await house.refresh();
    if (shown === false && catalog.list().every(({ id }) => id === subject))
      throw new Refusal('last-game', 'An arcade must show at least one game.');
    if (shown !== undefined) {
      await choices.setListed('hidden', subject, !shown, Date.now());
      await adminLog.add(admin, shown ? 'show-game' : 'hide-game', { subject });
    }
    if (featured !== undefined) {
      await choices.setListed('featured', subject, featured, Date.now());
      await adminLog.add(admin, featured ? 'feature-game' : 'unfeature-game', { subject });
    }
    await house.refresh();
    return done(reply);
  });
}
