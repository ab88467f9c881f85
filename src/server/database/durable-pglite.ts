import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushToDisk } from './flush-to-disk';

interface Stream {
  /** The real descriptor. A directory has none. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenNodeFs {
  stream_ops: { fsync?(stream: Stream): number };
  realPath(node: unknown): string;
}

function addFsync(module: object): void {
  const { NODEFS } = module as { NODEFS: EmscriptenNodeFs }; // PGlite's types leave out these internals.
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) flushToDisk(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

/** PGlite's own file system ignores fsync, so a power cut could take commits that were acknowledged. */
class DurableFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

export function openDurablePglite(folder: string): Promise<PGlite> {
  const usual = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return PGlite.create({
    fs: new DurableFs(folder),
    startParams: [...usual, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });
}
