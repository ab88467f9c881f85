import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

export interface ZipMember {
  name: string;
  /** False for what is compressed already. */
  deflate: boolean;
  chunks: Iterable<Uint8Array>;
}

// What a zip without the 64-bit extension can count.
const MOST_MEMBERS = 0xffff;
const MOST_BYTES = 0xff00_0000;

/** A zip as a stream: one member is in memory at a time. */
export async function* writeZip(members: AsyncIterable<ZipMember>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const ready: Uint8Array<ArrayBuffer>[] = [];
  let [count, size] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    size += chunk.length;
    ready.push(new Uint8Array(chunk));
  });
  for await (const { name, deflate, chunks } of members) {
    if (++count > MOST_MEMBERS || size > MOST_BYTES) throw new Error('This journal is too large for one zip');
    const member = deflate ? new ZipDeflate(name) : new ZipPassThrough(name);
    zip.add(member);
    for (const chunk of chunks) {
      member.push(chunk);
      yield* ready.splice(0);
    }
    member.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
