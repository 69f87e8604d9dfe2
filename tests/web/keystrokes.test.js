import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keystrokes } from '#ui/keystrokes.ts';

let frameTime;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (paint) => setTimeout(paint, frameTime));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Types a key for each frame time, and tells which of them were painted before their picture. */
function waits(frameTimes) {
  const apply = vi.fn();
  const keystrokes = new Keystrokes(apply);
  return frameTimes.map((time, key) => {
    frameTime = time;
    keystrokes.onKeyDown();
    keystrokes.type('text', `${key}`);
    const { pending } = keystrokes;
    vi.runAllTimers();
    expect(apply).toHaveBeenLastCalledWith({ text: `${key}` });
    return pending;
  });
}

test('one slow frame leaves each picture with its character', () => {
  expect(waits([90, 20, 20, 20])).toEqual([false, false, false, false]);
});

test('after two slow frames the character goes first, until frames are quick again', () => {
  expect(waits([90, 20, 90, 20, 20, 20])).toEqual([false, false, false, true, true, false]);
});
