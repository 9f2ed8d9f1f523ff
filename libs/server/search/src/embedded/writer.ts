import {
  labelsOfNotice,
  measuresOf,
  searchableNotice,
  tellingTexts,
  type Matchable,
} from '@tw/matching';
import { createHash } from 'node:crypto';
import { tagFields } from '../notice-index/facets';
import type { IndexChanges } from '../notice-index/notice-index';
import { packNumbers } from './columns';
import { fields, type IndexFile } from './index-file';
import { profileOf } from './profiles';
import { tagToken } from './tags';
import { createWordWriter } from './words/word-writer';

interface Entry {
  version: number;
  ordinal: number | null;
  /** Of what the ordinal holds: the texts and the tags. */
  digest: Buffer | null;
  numbers: Buffer;
}

function documentOf(notice: Matchable) {
  const labels = labelsOfNotice(notice);
  const { title, body } = searchableNotice(notice);
  const tags = tagFields
    .flatMap((field) => labels[field].map((label) => tagToken(field, label)))
    .join(' ');
  const digest = createHash('sha1')
    .update(JSON.stringify([title, tags]))
    .update(body, 'utf16le')
    .digest();
  return { notice, title, body, ...tellingTexts({ title, body }), tags, digest };
}

type Document = ReturnType<typeof documentOf>;

/** Gives each distinct text a code, from 1 up. */
function createCoder(file: IndexFile, table: 'profiles' | 'demands') {
  const find = file.prepare<[string], number>(`select code from ${table} where text = ?`).pluck();
  const insert = file.prepare(`insert into ${table} (text) values (?)`);
  return (text: string) => find.get(text) ?? Number(insert.run(text).lastInsertRowid);
}

export function createWriter(file: IndexFile) {
  const wordWriters = fields.map((field) => ({ field, ...createWordWriter(file, field) }));
  const profileCode = createCoder(file, 'profiles');
  const demandCode = createCoder(file, 'demands');
  const findEntry = file.prepare<[number], Entry>(
    'select version, slot as ordinal, digest, numbers from entries where id = ?',
  );
  const replaceEntry = file.prepare(
    'replace into entries values (null, :id, :version, :ordinal, :digest, :numbers)',
  );
  const setVersion = file.prepare('update entries set version = ? where id = ?');
  const insertTags = file.prepare('insert into tags (rowid, tokens) values (?, ?)');
  const deleteTags = file.prepare('delete from tags where rowid = ?');
  const nextVersion = file
    .prepare<[number], number>('update latest set version = max(version + 1, ?) returning version')
    .pluck();
  const setSeal = file.prepare(`
    insert into seal values (1, :sealId, :version)
    on conflict do update set id = :sealId, version = :version where version <= :version`);
  const takeOrdinals = file
    .prepare<[number], number>('update latest set slot = slot + ? returning slot')
    .pluck();
  const olderThan = file
    .prepare<[number], number>('select id from entries where version < ? and slot is not null')
    .pluck();

  function vacate(formers: { former?: Entry }[]) {
    // FTS5 flushes whenever a rowid goes down.
    const ordinals = formers.flatMap(({ former }) => former?.ordinal ?? []).sort((a, b) => a - b);
    for (const ordinal of ordinals) deleteTags.run(BigInt(ordinal));
    for (const words of wordWriters) words.vacate(ordinals);
  }

  /** Returns the first of the new ordinals, which follow one another. */
  function occupy(documents: Document[]) {
    const firstOrdinal = (takeOrdinals.get(documents.length) ?? 0) - documents.length + 1;
    for (const { field, append } of wordWriters)
      append(
        firstOrdinal,
        documents.map((document) => document[field]),
      );
    documents.forEach(({ tags }, at) => insertTags.run(BigInt(firstOrdinal + at), tags));
    return firstOrdinal;
  }

  const numbersOf = (notice: Matchable, ordinal: number) =>
    packNumbers({
      slot: ordinal,
      ids: notice.id,
      projectIds: notice.projectId ?? 0,
      profile: profileCode(profileOf(notice)),
      demand: notice.demand === null ? 0 : demandCode(notice.demand),
      deadline: notice.deadline ?? NaN,
      ...measuresOf(notice),
    });

  /** Readers are not troubled with an entry that says what it said before. */
  function record(id: number, former: Entry | undefined, entry: Entry) {
    if (former?.numbers.equals(entry.numbers)) setVersion.run(entry.version, id);
    else replaceEntry.run({ id, ...entry });
  }

  /** The entry that a write of this version replaces, as a list: empty where a later write has come first. */
  function replacing(id: number, version: number) {
    const former = findEntry.get(id);
    return former && former.version > version ? [] : [{ id, former }];
  }

  function remove(ids: number[], version: number) {
    const removed = [...new Set(ids)].flatMap((id) => replacing(id, version));
    vacate(removed);
    for (const { id, former } of removed)
      record(id, former, {
        version,
        ordinal: null,
        digest: null,
        numbers: packNumbers({ ids: id }),
      });
  }

  function put(documents: Document[], version: number) {
    const fresh = documents.flatMap((document) =>
      replacing(document.notice.id, version).map(({ former }) => {
        const keptOrdinal = former?.digest?.equals(document.digest) ? former.ordinal : null;
        return { document, former, keptOrdinal };
      }),
    );
    const moved = fresh.filter(({ keptOrdinal }) => keptOrdinal === null);
    vacate(moved);
    let nextOrdinal = occupy(moved.map(({ document }) => document));
    for (const { document, former, keptOrdinal } of fresh) {
      const { notice, digest } = document;
      const ordinal = keptOrdinal ?? nextOrdinal++;
      record(notice.id, former, { version, ordinal, digest, numbers: numbersOf(notice, ordinal) });
    }
  }

  const immediately = <Result>(work: () => Result) => file.transaction(work).immediate();

  /** A transaction for each segment, so that the log stays short. */
  function purge() {
    for (const { purgeOne } of wordWriters)
      for (let more = true; more;) more = immediately(purgeOne);
  }

  return {
    // Never below the time, so that it goes on rising even if the file is lost.
    takeVersion: () => immediately(() => nextVersion.get(Date.now()) ?? 0),

    write(changes: IndexChanges): void {
      const { sealId, version } = changes;
      const latest = new Map(changes.put.map((notice) => [notice.id, notice]));
      const documents = [...latest.values()].map(documentOf);
      immediately(() => {
        put(documents, version);
        remove(changes.remove, version);
        if (sealId) setSeal.run({ sealId, version });
      });
      // A seal left in the log would vouch for whatever file is put beside it.
      if (sealId) file.pragma('wal_checkpoint(truncate)');
    },

    prune(version: number): void {
      immediately(() => remove(olderThan.all(version), version));
      purge();
    },

    wipe(): void {
      purge();
      file.exec('vacuum');
      if (file.pragma('wal_checkpoint(truncate)', { simple: true }) !== 0)
        throw new Error("The index's log is in use, and was not emptied.");
    },
  };
}
