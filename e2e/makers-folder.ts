// Runs the built CLI in a maker's folder, outside the checkout.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

const CLI = resolve('dist/cli.js');

/** A folder of these files, which lasts for one test. */
export function makersFolder(files: Record<string, string>) {
  const path = mkdtempSync(join(tmpdir(), 'coinop-maker-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);

  return {
    path,
    write,
    edit(name: string, from: string, to: string) {
      const text = readFileSync(join(path, name), 'utf8');
      expect(text).toContain(from);
      write(name, text.replace(from, to));
    },
    coinop: (...args: string[]) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: path, encoding: 'utf8' }),
    /** Runs `coinop dev` until the test ends, and gives its address. */
    async dev(...args: string[]) {
      const child = spawn(process.execPath, [CLI, 'dev', '--port', '0', ...args], { cwd: path });
      onTestFinished(() => void child.kill());
      let output = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
      await expect.poll(() => output).toMatch(/open at \S+\n/);
      return { url: /open at (\S+)/.exec(output)[1], output: () => output, stop: () => child.kill() };
    },
  };
}
