// Drawing that can wait. Its pieces take turns, so that no frame has to lay them all out.
const TURN_MS = 30;

const waiting = new Map<object, { due: number; draw: () => void }>();
let takingTurns = false;
let hurries = 0;

function drawFirstDue(time: number): void {
  const [owner, piece] = [...waiting].find(([, { due }]) => due <= time) ?? [];
  if (owner) waiting.delete(owner);
  piece?.draw();
}

function takeTurn(): void {
  try {
    drawFirstDue(performance.now());
  } finally {
    takingTurns = waiting.size > 0;
    if (takingTurns) setTimeout(takeTurn, TURN_MS);
  }
}

/** Whether nothing may be left for later, since an image or a printout is being made. */
export const isHurried = (): boolean => hurries > 0;

export function hurry(): void {
  hurries++;
  while (waiting.size > 0) drawFirstDue(Infinity);
}

export function endHurry(): void {
  hurries = Math.max(0, hurries - 1);
}

/** Replaces what the owner had waiting. */
export function drawLater(owner: object, draw: () => void, pause = 0): void {
  waiting.set(owner, { due: performance.now() + pause, draw });
  if (!takingTurns) setTimeout(takeTurn, TURN_MS);
  takingTurns = true;
}

export function cancelDrawing(owner: object): void {
  waiting.delete(owner);
}

// A server that imports the elements has no window.
globalThis.addEventListener?.('beforeprint', hurry);
globalThis.addEventListener?.('afterprint', endHurry);
