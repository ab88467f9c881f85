import type { Photo } from '#domain/backup/backup-format';
import type { FileParts } from '#domain/backup/read-zip';
import type { ExportFormat } from '#domain/export/export-formats';
import { writeExport } from '#domain/export/write-export';
import type { FileContents } from '#domain/import/file-contents';
import { batchesOf, planAdditions } from '#domain/import/plan-additions';
import type { ImportPlan } from '#domain/import/plan-additions';
import { describeAdded, planUndo, undoState } from '#domain/import/plan-undo';
import type { Added } from '#domain/import/plan-undo';
import { readFile } from '#domain/import/read-file';
import { createPace } from '#domain/pace';
import { isInHistory, readReading } from '#domain/readings/reading';
import type { Reading } from '#domain/readings/reading';
import { recordProblem } from '#domain/records/check-record';
import { applyEdit } from '#domain/records/edit';
import type { Edit } from '#domain/records/edit';
import { mergeInto } from '#domain/records/merge';
import { recordKey } from '#domain/records/record';
import type { JournalRecord } from '#domain/records/record';

export function fileOf(content: string | Uint8Array): FileParts {
  const bytes = Buffer.from(content);
  return { size: bytes.length, read: async (start, end) => new Uint8Array(bytes.subarray(start, end)) };
}

/** A journal in memory, which checks each state as a device and the server do. */
export class MemoryJournal {
  readonly held = new Map<string, JournalRecord>();
  readonly photos = new Map<string, Photo>();
  private added: Added[] = [];

  constructor(readonly owner = 'ada') {}

  merge(state: JournalRecord): void {
    const problem = recordProblem(state, this.owner);
    if (problem) throw new Error(problem);
    this.held.set(recordKey(state), mergeInto(this.held.get(recordKey(state)), state));
  }

  edit(...edits: Edit[]): void {
    for (const edit of edits)
      this.merge(applyEdit(this.held.get(recordKey(edit)), edit, { now: Date.now(), by: 'device' }));
  }

  readings(): Reading[] {
    return [...this.held.values()].flatMap((record) => readReading(record) ?? []).filter(isInHistory);
  }

  async export(format: ExportFormat): Promise<Buffer> {
    const photo = async (id: string): Promise<Photo | null> => this.photos.get(id) ?? null;
    const chunks: Uint8Array[] = [];
    for await (const chunk of writeExport(format, {
      records: [...this.held.values()],
      photo,
      now: new Date(),
    }))
      chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  async import(
    content: string | Uint8Array,
    answers: Record<string, string> = {},
  ): Promise<ImportPlan & { contents: FileContents }> {
    const contents = await readFile(fileOf(content), answers);
    const plan = await planAdditions(contents, this.owner, this.held);
    this.added = [];
    for (const state of [...batchesOf(plan, answers.differing_texts === 'add')].flat()) {
      this.added.push(describeAdded(state, this.held.get(recordKey(state))));
      this.merge(state);
    }
    return { ...plan, contents };
  }

  /** Gives how many imported readings were changed since. */
  async undo({ evenChanged = false, forGood = true } = {}): Promise<number> {
    const { owner, held } = this;
    const plan = await planUndo(this.added, held, { owner, drafted: [], evenChanged }, createPace());
    for (const { added, seen, changed } of plan.remove)
      this.merge(undoState(added, seen, owner, forGood && !changed));
    return plan.changed;
  }
}
