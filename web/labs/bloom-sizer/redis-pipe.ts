import type { ScanDumpChunk } from 'hashlab';

/** BF.LOADCHUNK commands in Redis's protocol, for `redis-cli --pipe`. Each argument goes with its length. */
export function loadCommands(key: string, chunks: ScanDumpChunk<Blob>[]): Blob {
  const argument = (value: BlobPart) => [`$${new Blob([value]).size}\r\n`, value, '\r\n'];
  return new Blob(
    chunks.flatMap(({ iterator, data }) => [
      '*4\r\n',
      ...['BF.LOADCHUNK', key, String(iterator), data].flatMap(argument),
    ]),
  );
}
