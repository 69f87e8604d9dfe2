import { gitObjectId, sha1, sha256 } from 'hashlab';
import { describe, expect, test } from 'vitest';
import { computeModel, defaults } from '../../web/labs/git/model.ts';
import { words } from '../../web/labs/git/words.ts';
import { randomBytes } from '../bench/inputs.js';
import { scratchFolder } from './scratch.js';

function repository({ algorithm }) {
  const folder = scratchFolder({
    git: 'git',
    gpg: 'gpg',
    'gpg-agent': 'gpg-agent',
    'ssh-keygen': 'openssh-client',
  });
  const git = (...args) => folder.run('git', args).toString();
  git('init', `--object-format=${algorithm}`, '--initial-branch=main');
  git('config', 'user.name', 'user1');
  git('config', 'user.email', 'user1@example.com');
  const commit = (name, content, ...options) => {
    folder.write(name, content);
    git('add', name);
    git('commit', '-m', `Add ${name}\n\n  说明 😀`, ...options);
  };
  return { ...folder, git, commit };
}

/** Plain, PGP-signed and SSH-signed commits, a signed tag, and a signed merge of that tag. */
function makeHistory({ run, git, commit, path }) {
  commit('empty', '');
  commit('文档/crlf.txt', 'a\r\nb\r\n');
  run('gpg', ['--batch', '--passphrase', '', '--quick-generate-key', 'user1 <user1@example.com>', 'ed25519']);
  try {
    git('switch', '--create', 'side');
    commit('noise.bin', randomBytes(300_000), '--gpg-sign');
    git('tag', '--sign', '-m', 'Release\n\nNotes', 'v1');
    git('switch', 'main');
    git('commit', '--allow-empty', '--allow-empty-message', '-m', '');
    git('merge', '--gpg-sign', '--no-ff', '-m', 'Merge v1', 'v1');
  } finally {
    run('gpgconf', ['--kill', 'gpg-agent']);
  }
  run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', 'key']);
  git('config', 'gpg.format', 'ssh');
  commit('last.txt', 'end', `--gpg-sign=${path}/key`);
}

describe.each(Object.entries({ sha1, sha256 }))('in a %s repository', (_name, digest) => {
  test('every object has the id that git gave it, and so has every pasted commit and tag', () => {
    const repo = repository(digest);
    makeHistory(repo);
    const objects = repo.git('cat-file', '--batch-all-objects', '--batch-check').trim().split('\n');
    const pastes = [];
    for (const [id, type] of objects.map((line) => line.split(' '))) {
      const body = repo.run('git', ['cat-file', type, id]);
      expect(gitObjectId(type, body, { digest })).toBe(id);
      if (type === 'commit' || type === 'tag') pastes.push([id, body.toString()]);
    }
    for (const sign of ['BEGIN PGP SIGNATURE', 'BEGIN SSH SIGNATURE', '\nmergetag ', '\ntagger ']) {
      expect(pastes.join()).toContain(sign);
    }
    for (const [id, text] of pastes) {
      const fromTerminal = text.replace(/ +$/gm, '').trimEnd().replaceAll('\n', '\r\n');
      for (const pasted of [text, fromTerminal]) {
        expect(computeModel({ ...defaults, pasted }, words.en).readings[0].id).toBe(id);
      }
    }
  });

  test('the lab’s chain is the one that git makes', () => {
    const repo = repository(digest);
    const state = {
      ...defaults,
      algorithm: digest.algorithm,
      fileName: '说 明.md',
      file2: '中文',
      message3: 'Two\n\nparts',
      date2: '1960133646 -0330',
    };
    for (const [at, link] of computeModel(state, words.en).chain.entries()) {
      const [file, message, author, date] = ['file', 'message', 'author', 'date'].map(
        (name) => state[name + (at + 1)],
      );
      const [name, email] = author.split(/ <|>/);
      repo.write(state.fileName, file);
      repo.git('add', state.fileName);
      const env = { GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email, GIT_COMMITTER_DATE: `@${date}` };
      repo.run('git', ['commit', '-m', message, `--author=${author}`, `--date=@${date}`], { env });
      expect(
        repo.git('rev-parse', 'HEAD', 'HEAD^{tree}', `HEAD:${state.fileName}`).trim().split('\n'),
      ).toEqual([link.commit.id, link.tree.id, link.blob.id]);
    }
  });
});
