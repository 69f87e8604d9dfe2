// Everything here is made up. A real system draws each salt and key at random, 16 bytes or more.
export interface User {
  name: string;
  password: string;
  salt: string;
  key: string;
}

/** The attacker's list of common passwords. */
export const GUESSES = [
  '123456',
  'password',
  '123456789',
  'qwerty',
  'iloveyou',
  '111111',
  'abc123',
  'woaini1314',
];

export const USERS: readonly User[] = [
  { name: 'user1', password: '123456789', salt: '7f3a9c1e', key: 'c41d08b7' },
  { name: 'user2', password: 'qwerty', salt: 'b2e8054d', key: '5e9af263' },
  { name: 'user3', password: 'oak-tide-92-lamp', salt: '19c6d7a0', key: 'a87b3c1f' },
  { name: 'user4', password: 'iloveyou', salt: 'e05b6f82', key: '2d60e94a' },
];

/** The row whose password the reader types. */
export const READER: User = { name: 'user5', password: '123456789', salt: '4ad1e3b9', key: 'f3c5718e' };
