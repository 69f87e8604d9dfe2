import fc from 'fast-check';
import { redisSlot } from 'hashlab';
import { createClient } from 'redis';
import { expect, onTestFinished, test } from 'vitest';
import { freePorts, startServer } from './local-server.js';

test('redisSlot agrees with CLUSTER KEYSLOT on fresh random keys', async () => {
  const [port, busPort] = await freePorts(2);
  const settings = { bind: '127.0.0.1', port, save: '', 'cluster-enabled': 'yes', 'cluster-port': busPort };
  const stop = await startServer({
    program: 'redis-server',
    debianPackage: 'redis-server',
    prepare: () => Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ready: /Ready to accept connections/,
  });
  onTestFinished(stop);
  const client = await createClient({ socket: { host: '127.0.0.1', port } }).connect();
  onTestFinished(() => client.destroy());

  const withBraces = fc.string({
    unit: fc.oneof(fc.constantFrom('{', '}'), fc.string({ unit: 'binary', maxLength: 5 })),
  });
  const bytes = fc.uint8Array({ maxLength: 300, size: 'max' }).map((key) => Buffer.from(key));
  const seed = Date.now();
  const keys = fc.sample(fc.oneof(withBraces, bytes), { numRuns: 10_000, seed });
  const slots = await Promise.all(keys.map((key) => client.sendCommand(['CLUSTER', 'KEYSLOT', key])));
  expect(keys.map(redisSlot), `seed ${seed}`).toEqual(slots);
});
