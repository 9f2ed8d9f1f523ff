import { labelsOfNotice, measuresOf, searchableNotice, type Matchable } from '@tw/matching';
import { createHash } from 'node:crypto';
import type { IndexChanges } from '../notice-index/notice-index';
import type { IndexFile } from './index-file';
import { tagFields, tagToken, textTokens } from './tokens';

function documentOf(notice: Matchable) {
  const labels = labelsOfNotice(notice);
  const { title, body } = searchableNotice(notice);
  const tags = tagFields
    .flatMap((field) => labels[field].map((label) => tagToken(field, label)))
    .join(' ');
  const columns = {
    id: notice.id,
    projectId: notice.projectId,
    ...measuresOf(notice),
    collection: notice.collection,
    provinces: notice.province,
    cities: labels.regions[1] ?? null,
    kinds: notice.kind,
    workTypes: notice.workType,
    methods: notice.method,
    industries: notice.industry,
    stages: notice.stage,
    projectTypes: notice.projectType,
  };
  // Chinese takes two bytes a character in UTF-16, and three in UTF-8.
  const bodyBytes = Buffer.from(body, 'utf16le');
  const digest = createHash('sha1')
    .update(JSON.stringify([columns, title, tags]))
    .update(bodyBytes)
    .digest();
  return { columns, title, body, bodyBytes, tags, digest };
}

export function createWriter(file: IndexFile) {
  const findEntry = file.prepare<
    [number],
    { slot: number; version: number; digest: Buffer | null }
  >('select slot, version, digest from entries where id = ?');
  const insertEntry = file.prepare(`
    insert into entries values (
      null, :id, :version, :digest, :projectId, :published, :amount, :status, :collection,
      :provinces, :cities, :kinds, :workTypes, :methods, :industries, :stages, :projectTypes
    )`);
  const insertRemoval = file.prepare('insert into entries (id, version) values (?, ?)');
  const insertTexts = file.prepare('insert into texts values (?, ?, ?)');
  const insertGrams = file.prepare(
    'insert into grams (rowid, title, body, tags) values (?, ?, ?, ?)',
  );
  const setVersion = file.prepare('update entries set version = ? where slot = ?');
  const deletes = ['entries', 'texts', 'grams'].map((table) =>
    file.prepare(`delete from ${table} where rowid = ?`),
  );
  const nextVersion = file
    .prepare<[], number>('update versions set latest = latest + 1 returning latest')
    .pluck();
  const olderThan = file
    .prepare<[number], number>('select id from entries where version < ? and digest is not null')
    .pluck();

  /** Clears the way for a notice's new state, unless that is stale or already there. */
  function vacate(id: number, version: number, digest: Buffer | null): boolean {
    const entry = findEntry.get(id);
    if (!entry) return true;
    if (entry.version > version) return false;
    if (entry.digest && digest ? entry.digest.equals(digest) : entry.digest === digest) {
      setVersion.run(version, entry.slot);
      return false;
    }
    for (const statement of deletes) statement.run(BigInt(entry.slot));
    return true;
  }

  function remove(ids: number[], version: number) {
    for (const id of ids) if (vacate(id, version, null)) insertRemoval.run(id, version);
  }

  const immediately = <Result>(work: () => Result) => file.transaction(work).immediate();

  return {
    takeVersion: () => immediately(() => nextVersion.get() ?? 0),

    write({ version, put, remove: removed }: IndexChanges): void {
      const documents = [...new Map(put.map((notice) => [notice.id, notice])).values()].map(
        documentOf,
      );
      immediately(() => {
        // FTS5 flushes whenever a rowid goes down, so all deletions come before the insertions.
        const fresh = documents.filter(({ columns, digest }) =>
          vacate(columns.id, version, digest),
        );
        for (const { columns, title, body, bodyBytes, tags, digest } of fresh) {
          const slot = BigInt(insertEntry.run({ ...columns, version, digest }).lastInsertRowid);
          insertTexts.run(slot, title, bodyBytes);
          insertGrams.run(slot, textTokens(title), textTokens(body), tags);
        }
        remove(removed, version);
      });
    },

    prune: (version: number) => immediately(() => remove(olderThan.all(version), version)),
  };
}
