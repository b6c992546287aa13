// What a person does on the site, in any of the three browsers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { findChoice } from '../cards.ts';
import type { Driver } from './drivers.ts';

const PATIENT = { timeout: 60_000 };

/** Runs in the page. Problems are kept where a reload does not lose them. */
function noteProblems() {
  const note = (problem) =>
    sessionStorage.setItem('problems', `${sessionStorage.problems ?? ''}${problem}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  console.error = note;
}

/** Runs in the page. Gives the middle of a control that nothing covers. */
function findControl(selector: string, words: string) {
  const control = [...document.querySelectorAll<HTMLElement>(selector)].find(
    (element) => element.textContent.includes(words) && element.offsetWidth > 0,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return control.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

export class Visitor {
  readonly name: string;
  readonly driver: Driver;

  constructor(name: string, driver: Driver) {
    this.name = name;
    this.driver = driver;
  }

  run(script, ...values) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(values)})`);
  }

  async open(url: string) {
    await this.driver.open(url);
    await this.run(noteProblems);
  }

  async reload() {
    await this.driver.reload();
    await this.run(noteProblems);
  }

  problems() {
    return this.run(() => sessionStorage.problems ?? '');
  }

  /** The words of the page, or of a part of it. */
  text(selector = 'body') {
    return this.run((within) => document.querySelector(within)?.textContent ?? '', selector);
  }

  /** Waits for some words, and meanwhile does something again and again. */
  sees(words: RegExp, selector = 'body', meanwhile?: () => Promise<unknown>) {
    const look = async () => {
      const text = await this.text(selector);
      if (!words.test(text)) await meanwhile?.();
      return text;
    };
    return expect.poll(look, { ...PATIENT, message: this.name }).toMatch(words);
  }

  async click(words: string, selector = 'button:enabled, a') {
    let point: { x: number; y: number };
    const find = async () => (point = await this.run(findControl, selector, words));
    await expect.poll(find, { ...PATIENT, message: `${this.name} looks for ${words}` }).not.toBeNull();
    await this.driver.click(point.x, point.y);
  }

  /** Answers a table's prompt, if there is one. */
  async move() {
    const choice = await this.run(findChoice);
    if (choice?.x !== undefined) await this.driver.click(choice.x, choice.y);
  }

  async picture(title: string) {
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(join(folder, `${title}-${this.name}.png`), await this.driver.screenshot());
  }
}
