// A place in a room is the player's, whatever their page does.
import { expect, it } from 'vitest';
import { box, button, describeArcade, dropUntil, host, join, panel, say, underWay, words } from './guests.ts';

/** Holds back everything that a page sends over its socket. */
function slowDown(page, milliseconds) {
  return page.addInitScript((delay) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      const copy = message.slice();
      setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, copy), delay);
    };
  }, milliseconds);
}

describeArcade('a place in a room', [], (open, arcade) => {
  it('outlasts Back and the logo, and so does the invite link', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    const link = await host(ann, arcade().url, 'Ann');
    await ann.goBack();
    await button(ann, 'Create room').waitFor();
    await join(bo, link, 'Bo');
    await ann.goForward();
    await words(ann, 'you · host').waitFor();
    await ann.getByRole('banner').getByRole('link').first().click();
    await words(bo, 'host · reconnecting…').waitFor();
    await ann.goto(link);
    await words(ann, 'you · host').waitFor();
  });

  it('asks its maker for a name, and someone who came by its code', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    await ann.goto(`${arcade().url}#/play/snake`);
    await button(ann, 'Play with friends').click();
    await words(ann, 'Your room is ready').waitFor();
    await box(ann, 'Name').fill('Ann');
    await ann.keyboard.press('Enter');
    await words(ann, 'you · host').waitFor();

    await bo.goto(arcade().url);
    await box(bo, 'Room code').fill(ann.url().slice(-6));
    await bo.keyboard.press('Enter');
    await words(bo, 'You are invited').waitFor();
    await box(bo, 'Name').fill('Bo');
    await bo.keyboard.press('Enter');
    await words(panel(ann, 'Players'), 'Bo').waitFor();
  });

  it('keeps stars through Back and Forward, and lets the host moderate and end a series', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    await join(bo, await host(ann, arcade().url, 'Sam'), 'Sam');
    await ann.getByRole('slider', { name: 'First to' }).fill('3');
    await box(bo, 'Message').fill('half a thought');
    await button(ann, 'Start').dblclick();
    await underWay(bo);
    expect(await box(bo, 'Message').inputValue()).toBe('half a thought');
    expect(await ann.getByText('cannot be done').count()).toBe(0);
    await dropUntil(bo, words(bo, 'Sam WINS'));
    await ann.goBack();
    await ann.goForward();
    await button(ann, 'Players').click();
    const dialog = ann.getByRole('dialog');
    await words(dialog, 'Sam ★1').waitFor();
    await button(ann, 'Mute Sam (2) for everyone').click();
    await bo.getByPlaceholder('The host has muted you.').waitFor();
    await dialog.getByRole('button', { name: 'End series' }).click();
    await button(ann, 'SURE?').click();
    await words(bo, 'First to 3').first().waitFor({ state: 'hidden' });
  });

  it('keeps every change to the rules on a slow link, and drops one that is refused', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    await slowDown(ann, 1000);
    await join(bo, await host(ann, arcade().url, 'Ann'), 'Bo');
    const seats = ann.getByRole('slider', { name: 'Seats' });
    await seats.fill('1');
    await ann.getByText('more players than seats').waitFor();
    await expect.poll(() => seats.inputValue()).toBe('8');

    const rules = (page) => panel(page, 'Match').locator('details').first();
    for (const page of [ann, bo]) await rules(page).locator('summary').click();
    const sliders = (await rules(ann).getByRole('slider').all()).slice(0, 2);
    for (const slider of sliders) await slider.press('End');
    const chosen = await Promise.all(sliders.map((slider) => slider.getAttribute('aria-valuetext')));
    await say(ann, 'done');
    await words(bo.getByRole('log'), 'done').waitFor();
    await ann.reload();
    await rules(ann).locator('summary').click();
    for (const [index, slider] of sliders.entries()) {
      expect(await slider.inputValue()).toBe(await slider.getAttribute('max'));
      await words(rules(bo), chosen[index]).first().waitFor();
    }
  });

  it('gives back a chat line that is refused', async () => {
    const ann = await open();
    await host(ann, arcade().url, 'Ann');
    await box(ann, 'Message').evaluate(async (input) => {
      const type = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
      for (let line = 1; line <= 12; line++) {
        type.call(input, `${input.value} [${line}]`);
        input.dispatchEvent(new Event('input', { bubbles: true }));
        await Promise.resolve();
        input.form.requestSubmit();
        await Promise.resolve();
      }
    });
    await ann.getByText('Too much at once').waitFor();
    const everything = async () =>
      (await ann.getByRole('log').innerText()) + (await box(ann, 'Message').inputValue());
    await expect.poll(async () => (await everything()).match(/\[\d+\]/g).length).toBe(12);
    expect(await box(ann, 'Message').inputValue()).toContain('[12]');
  });
});
