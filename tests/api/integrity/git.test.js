import { createHash } from 'node:crypto';
import { gitObjectId, md5, sha1, sha256 } from 'hashlab';
import { expect, test } from 'vitest';
import { referenceCases } from '../../support/reference.js';

const cases = referenceCases('git_objects');

test.each(Object.entries({ sha1, sha256 }))('ids are those that git recorded, with %s', (_name, digest) => {
  for (const { type, content_hex, [digest.algorithm]: recorded } of cases) {
    if (type === 'blob') {
      expect(gitObjectId('blob', Buffer.from(content_hex, 'hex'), { digest })).toBe(recorded);
    } else {
      expect(gitObjectId('tree', Buffer.from(recorded.tree_body_hex, 'hex'), { digest })).toBe(recorded.tree);
      expect(gitObjectId('commit', recorded.commit_body, { digest })).toBe(recorded.commit);
    }
  }
});

test('the length counts bytes, for every form of data, short and long', () => {
  for (const unit of ['a', '中', '😀', '\ud800', '\0']) {
    for (const count of [0, 9, 10, 3333, 3334, 4096, 8191, 8192, 8193, 200_000]) {
      const text = unit.repeat(count);
      const bytes = Buffer.from(text);
      const id = createHash('sha1').update(`commit ${bytes.length}\0`).update(bytes).digest('hex');
      const view = new DataView(Uint8Array.from(Buffer.from(`xx${text}x`)).buffer, 2, bytes.length);
      expect([text, bytes, view].map((data) => gitObjectId('commit', data))).toEqual([id, id, id]);
    }
  }
});

test('wrong arguments are refused by name', () => {
  expect(() => gitObjectId('file', 'x')).toRefuse('INVALID_CHOICE', 'type');
  for (const data of [null, undefined, 123, {}, [1], new Blob([])]) {
    expect(() => gitObjectId('blob', data)).toRefuse('INVALID_TYPE', 'data');
  }
  expect(() => gitObjectId('blob', 'x', { digest: md5 })).toRefuse('INVALID_CHOICE', 'digest');
  expect(() => gitObjectId('blob', 'x', { digest: 'sha256' })).toRefuse('INVALID_TYPE', 'digest');
  expect(() => gitObjectId('blob', 'x', sha256)).toRefuse('INVALID_TYPE', 'options');
  expect(() => gitObjectId('blob', 'x', { algorithm: sha256 })).toRefuse('UNKNOWN_OPTION', 'algorithm');
});
