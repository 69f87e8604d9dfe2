import { FieldError } from '#ui/errors.ts';
import { parseLines } from '#ui/parse/lists.ts';
import { type Exchange, Session } from './session.ts';
import type { Words } from './words.ts';

// Every command replays the session, so its size is what bounds a keystroke.
const MAX_COMMANDS = 300;
const MAX_LENGTH = 12_000;

export const users = (from: number, count: number): string =>
  Array.from({ length: count }, (_, i) => `user${from + i}`).join(' ');

export const defaults = {
  commands: [
    'BF.RESERVE users 0.01 4',
    `BF.MADD users ${users(1, 4)}`,
    'BF.ADD users admin',
    'BF.EXISTS users user2',
    'BF.EXISTS users guest',
  ].join('\n'),
};
export type State = typeof defaults;

export type Model = Exchange[];

/** The lines, without the prompts of a pasted tutorial, such as `redis>`. */
export const commandsIn = (text: string): string[] =>
  parseLines(text)
    .map((line) => line.replace(/^[\w.:[\]-]*>\s*/, ''))
    .filter(Boolean);

export function computeModel({ commands }: State, t: Words): Model {
  const lines = commandsIn(commands);
  if (lines.length > MAX_COMMANDS || commands.length > MAX_LENGTH) {
    throw new FieldError('commands', t.tooLong(MAX_COMMANDS, MAX_LENGTH));
  }
  const session = new Session();
  try {
    return lines.map((line) => session.run(line));
  } finally {
    session.dispose();
  }
}
