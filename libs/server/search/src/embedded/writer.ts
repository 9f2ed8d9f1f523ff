import { labelsOfNotice, measuresOf, searchableNotice, type Matchable } from '@tw/matching';
import { createHash } from 'node:crypto';
import { tagFields } from '../notice-index/facets';
import type { IndexChanges } from '../notice-index/notice-index';
import { packNumbers } from './columns';
import type { IndexFile } from './index-file';
import { profileOf } from './profiles';
import { tagToken, textTokens } from './tokens';

interface Entry {
  version: number;
  slot: number | null;
  /** Of what the slot holds: the texts and the tags. */
  digest: Buffer | null;
  numbers: Buffer;
}

function documentOf(notice: Matchable) {
  const labels = labelsOfNotice(notice);
  const { title, body } = searchableNotice(notice);
  const tags = tagFields
    .flatMap((field) => labels[field].map((label) => tagToken(field, label)))
    .join(' ');
  // Chinese takes two bytes a character in UTF-16, and three in UTF-8.
  const bodyBytes = Buffer.from(body, 'utf16le');
  const digest = createHash('sha1')
    .update(JSON.stringify([title, tags]))
    .update(bodyBytes)
    .digest();
  return { notice, title, body, bodyBytes, tags, digest };
}

type Document = ReturnType<typeof documentOf>;

/** Gives each distinct text a code, from 1 up. */
function createCoder(file: IndexFile, table: 'profiles' | 'demands') {
  const find = file.prepare<[string], number>(`select code from ${table} where text = ?`).pluck();
  const insert = file.prepare(`insert into ${table} (text) values (?)`);
  return (text: string) => find.get(text) ?? Number(insert.run(text).lastInsertRowid);
}

export function createWriter(file: IndexFile) {
  const profileCode = createCoder(file, 'profiles');
  const demandCode = createCoder(file, 'demands');
  const findEntry = file.prepare<[number], Entry>(
    'select version, slot, digest, numbers from entries where id = ?',
  );
  const replaceEntry = file.prepare(
    'replace into entries values (null, :id, :version, :slot, :digest, :numbers)',
  );
  const setVersion = file.prepare('update entries set version = ? where id = ?');
  const insertTexts = file.prepare('insert into texts values (null, ?, ?)');
  const insertGrams = file.prepare(
    'insert into grams (rowid, title, body, tags) values (?, ?, ?, ?)',
  );
  const deletes = ['texts', 'grams'].map((table) =>
    file.prepare(`delete from ${table} where rowid = ?`),
  );
  const nextVersion = file
    .prepare<[], number>('update versions set latest = latest + 1 returning latest')
    .pluck();
  const olderThan = file
    .prepare<[number], number>('select id from entries where version < ? and slot is not null')
    .pluck();

  function vacate(slot: number | null | undefined) {
    if (slot) for (const statement of deletes) statement.run(BigInt(slot));
  }

  function occupy({ title, body, bodyBytes, tags }: Document) {
    const slot = insertTexts.run(title, bodyBytes).lastInsertRowid;
    insertGrams.run(BigInt(slot), textTokens(title), textTokens(body), tags);
    return Number(slot);
  }

  const numbersOf = (notice: Matchable, slot: number) =>
    packNumbers({
      slot,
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

  function remove(ids: number[], version: number) {
    for (const id of ids) {
      const former = findEntry.get(id);
      if (former && former.version > version) continue;
      vacate(former?.slot);
      record(id, former, { version, slot: null, digest: null, numbers: packNumbers({ ids: id }) });
    }
  }

  function put(documents: Document[], version: number) {
    // FTS5 flushes whenever a rowid goes down, so all deletions come before the insertions.
    const fresh = documents.flatMap((document) => {
      const former = findEntry.get(document.notice.id);
      if (former && former.version > version) return [];
      const keptSlot = former?.digest?.equals(document.digest) ? former.slot : null;
      if (keptSlot === null) vacate(former?.slot);
      return { document, former, keptSlot };
    });
    for (const { document, former, keptSlot } of fresh) {
      const { notice, digest } = document;
      const slot = keptSlot ?? occupy(document);
      record(notice.id, former, { version, slot, digest, numbers: numbersOf(notice, slot) });
    }
  }

  const immediately = <Result>(work: () => Result) => file.transaction(work).immediate();

  return {
    takeVersion: () => immediately(() => nextVersion.get() ?? 0),

    write(changes: IndexChanges): void {
      const latest = new Map(changes.put.map((notice) => [notice.id, notice]));
      const documents = [...latest.values()].map(documentOf);
      immediately(() => {
        put(documents, changes.version);
        remove(changes.remove, changes.version);
      });
    },

    prune: (version: number) => immediately(() => remove(olderThan.all(version), version)),
  };
}
