import { describe, expect, it } from 'vitest';
import { Controls, type ControlsOptions } from '../index.ts';

const ZONE = { left: 0, top: 0, width: 300, height: 200 };

function make(options: ControlsOptions = {}) {
  const world = { seconds: 0, modal: false };
  const controls = new Controls({
    keys: {
      KeyA: 'left',
      ArrowLeft: 'left',
      KeyD: 'right',
      KeyW: 'up',
      KeyS: 'down',
      Space: 'jump',
      KeyE: 'use',
      KeyF: 'fire',
      KeyC: 'slow',
      ShiftLeft: 'fast',
    },
    pad: { 0: 'jump', 2: 'fire', 14: 'left' },
    axes: {
      left: 'left',
      right: 'right',
      up: 'up',
      down: 'down',
      round: true,
      slow: { action: 'slow', x: 0.4 },
    },
    presses: ['jump', 'use'],
    edges: ['fire'],
    stick: { radius: 40, dead: 6, flick: { action: 'dash', ms: 90, px: 26 } },
    bot: { x: 'dx', y: 'dy', held: { use: 'useHeld' }, press: { use: 'useNow' } },
    blocked: () => world.modal,
    guard: 0.4,
    clock: () => world.seconds,
    ...options,
  });
  const move = () => {
    controls.update();
    return [controls.move.x, controls.move.y].map((axis) => Math.round(axis * 100) / 100);
  };
  return { controls, world, move };
}

function pad(pressed: number[], axes = [0, 0]) {
  return {
    buttons: Array.from({ length: 16 }, (_, number) => ({ pressed: pressed.includes(number) })),
    axes,
  };
}

describe('keys', () => {
  it.each([
    [['KeyA'], [-1, 0]],
    [
      ['KeyA', 'KeyD'],
      [0, 0],
    ],
    [
      ['KeyD', 'KeyS'],
      [0.71, 0.71],
    ],
    [
      ['KeyD', 'KeyC'],
      [0.4, 0],
    ],
    [
      ['KeyW', 'KeyC'],
      [0, -1],
    ],
    [
      ['constructor', 'KeyQ'],
      [0, 0],
    ],
  ])('%j move by %j', (codes, expected) => {
    const { controls, move } = make();
    for (const code of codes) controls.keyDown(code);
    expect(move()).toEqual(expected);
  });

  it('have three paces, and never pass full tilt', () => {
    const { controls, move } = make({
      axes: {
        right: 'right',
        scale: { x: 0.66 },
        slow: { action: 'slow', x: 0.5 },
        fast: { action: 'fast', x: 2 },
      },
    });
    controls.keyDown('KeyD');
    expect(move()).toEqual([0.66, 0]);
    controls.keyDown('KeyC');
    expect(move()).toEqual([0.33, 0]);
    controls.keyUp('KeyC');
    controls.keyDown('ShiftLeft');
    expect(move()).toEqual([1, 0]);
    controls.keysOff();
    expect(move()).toEqual([0, 0]);
  });

  it('hold an action until both of its keys are up', () => {
    const { controls } = make();
    controls.keyDown('KeyA');
    controls.keyDown('ArrowLeft');
    controls.keyUp('KeyA');
    expect(controls.held('left')).toBe(true);
    controls.keyUp('ArrowLeft');
    expect(controls.held('left')).toBe(false);
  });

  it('do nothing on a repeat', () => {
    const { controls } = make();
    controls.keyDown('Space', true);
    expect([controls.held('jump'), controls.take('jump')]).toEqual([false, false]);
  });

  it('let go of what they held before a rebinding', () => {
    const { controls } = make();
    controls.keyDown('KeyA');
    controls.options.keys = {};
    controls.keyUp('KeyA');
    expect(controls.held('left')).toBe(false);
  });
});

describe('presses and edges', () => {
  it('keeps a press through any number of updates, and thumbGroups it over once', () => {
    const { controls } = make();
    controls.keyDown('Space');
    controls.keyUp('Space');
    controls.update();
    controls.update();
    expect([controls.take('jump'), controls.take('jump')]).toEqual([true, false]);
  });

  it('presses only the listed actions', () => {
    const { controls } = make();
    controls.press('use', { x: 1, y: 0 });
    controls.press('fire');
    controls.buttonDown('left', 1);
    expect(['use', 'fire', 'left'].map((action) => controls.take(action))).toEqual([
      { x: 1, y: 0 },
      false,
      false,
    ]);
  });

  it('gives both edges of a tap between two updates, once', () => {
    const { controls } = make();
    controls.keyDown('KeyF');
    controls.keyUp('KeyF');
    controls.update();
    expect(controls.edges('fire')).toEqual({ down: false, pressed: true, released: true });
    expect(controls.edges('fire')).toEqual({ down: false, pressed: false, released: false });
  });

  it('gives a button to the last finger on it', () => {
    const { controls } = make();
    controls.buttonDown('fire', 1);
    controls.buttonDown('fire', 2);
    controls.buttonUp('fire', 1);
    expect(controls.edges('fire')).toEqual({ down: true, pressed: true, released: false });
    controls.buttonDown('fire', 3);
    controls.buttonUp('fire', 3);
    expect(controls.edges('fire')).toEqual({ down: false, pressed: false, released: true });
  });
});

describe('screens', () => {
  it('block() lets go of everything and drops presses and edges', () => {
    const { controls, move } = make();
    controls.keyDown('Space');
    controls.buttonDown('fire', 1);
    controls.stickDown(2, 100, 100, ZONE);
    controls.stickMove(2, 150, 100);
    controls.block();
    controls.stickMove(2, 160, 100);
    expect(move()).toEqual([0, 0]);
    expect([controls.held('jump'), controls.take('jump'), controls.take('dash')]).toEqual([
      false,
      false,
      false,
    ]);
    expect(controls.edges('fire')).toEqual({ down: false, pressed: false, released: false });
  });

  it('takes nothing new while blocked, but still hears releases', () => {
    const { controls, world, move } = make();
    controls.keyDown('KeyA');
    world.modal = true;
    controls.keyUp('KeyA');
    controls.keyDown('Space');
    controls.buttonDown('use', 1);
    controls.press('use');
    controls.stickDown(2, 100, 100, ZONE);
    controls.pads([pad([0], [1, 0])]);
    expect(move()).toEqual([0, 0]);
    expect([controls.stick, controls.held('jump'), controls.take('use')]).toEqual([null, false, false]);
  });

  it('guards for the stated time on the given clock', () => {
    const { controls, world } = make();
    expect(controls.guarded()).toBe(false);
    controls.guard();
    world.seconds = 0.39;
    expect(controls.guarded()).toBe(true);
    world.seconds = 0.41;
    expect(controls.guarded()).toBe(false);
  });
});

describe('the stick', () => {
  it.each([
    [{ dead: 6 }, [3, 4], [0, 0]],
    [{ dead: 6 }, [20, 0], [0.5, 0]],
    [{ dead: 6 }, [-60, 80], [-0.6, 0.8]],
    [{ deadAxes: [0.2, 0.45] }, [12, 16], [0.3, 0]],
    [{ deadAxes: [0.2, 0.45] }, [90, -90], [1, -1]],
  ])('with %j, turns an offset of %j into %j', (options, [dx, dy], expected) => {
    const { controls, move } = make({ stick: { radius: 40, ...options } });
    controls.stickDown(1, 100, 100, ZONE);
    controls.stickMove(1, 100 + dx, 100 + dy);
    expect(move()).toEqual(expected);
  });

  it('overrides the keys, even at rest', () => {
    const { controls, move } = make();
    controls.keyDown('KeyA');
    controls.stickDown(1, 100, 100, ZONE);
    expect(move()).toEqual([0, 0]);
    controls.stickUp(1);
    expect(move()).toEqual([-1, 0]);
  });

  it('keeps its base inside the zone, and asks to be drawn', () => {
    const drawn: unknown[] = [];
    const { controls } = make({
      stick: { radius: 40, inside: true, onChange: (stick) => drawn.push(stick && { ...stick }) },
    });
    controls.stickDown(7, 5, 195, ZONE);
    controls.stickUp(7);
    expect(drawn).toEqual([
      { id: 7, bx: 40, by: 160, x: 5, y: 195, x0: 5, y0: 195, t0: 0, flicked: false },
      null,
    ]);
  });

  it.each([
    [false, 1],
    [true, 2],
  ])('with retake %s, belongs to thumb %i', (retake, owner) => {
    const { controls } = make({ stick: { retake } });
    controls.stickDown(1, 50, 50, ZONE);
    controls.stickDown(2, 90, 90, ZONE);
    controls.stickUp(3 - owner);
    expect(controls.stick?.id).toBe(owner);
  });

  it('flicks once a touch, with a unit vector, and only when quick', () => {
    const { controls, world } = make();
    controls.stickDown(1, 100, 100, ZONE);
    world.seconds = 0.05;
    controls.stickMove(1, 130, 60);
    expect(controls.take('dash')).toEqual({ x: 0.6, y: -0.8 });
    controls.stickMove(1, 190, 60);
    expect(controls.take('dash')).toBe(false);
    controls.stickUp(1);
    controls.stickDown(1, 100, 100, ZONE);
    world.seconds = 0.2;
    controls.stickMove(1, 190, 100);
    expect(controls.take('dash')).toBe(false);
  });
});

describe('pads', () => {
  it('hold, press and steer, and let go when unplugged', () => {
    const { controls, move } = make();
    controls.pads([null, pad([0], [0.1, 0.1])]);
    expect([controls.held('jump'), controls.take('jump'), move()]).toEqual([true, true, [0, 0]]);
    controls.pads([pad([], [0.5, 0]), pad([0])]);
    expect([controls.take('jump'), move()]).toEqual([false, [0.5, 0]]);
    controls.pads([null, null]);
    expect([controls.held('jump'), move()]).toEqual([false, [0, 0]]);
  });

  it('must be pressed again after block()', () => {
    const { controls } = make();
    controls.pads([pad([0])]);
    controls.block();
    controls.pads([pad([0])]);
    expect(controls.held('jump')).toBe(false);
  });
});

describe('the bot', () => {
  it('drives axes, holds and edges by its fields', () => {
    const { controls, move } = make();
    controls.keyDown('KeyA');
    controls.bot = { dx: 0.5, useHeld: true, fire: true };
    expect([move(), controls.held('use'), controls.edges('fire').pressed]).toEqual([[0.5, 0], true, true]);
    controls.bot = null;
    expect([move(), controls.held('use'), controls.edges('fire').released]).toEqual([[-1, 0], false, true]);
  });

  it('gives the presses that it names, and leaves the others to the player', () => {
    const { controls } = make();
    controls.bot = { useNow: true };
    controls.keyDown('Space');
    expect([controls.take('use'), controls.bot.useNow, controls.take('jump')]).toEqual([true, false, true]);
    controls.keyDown('KeyE');
    expect(controls.take('use')).toBe(false);
  });
});
