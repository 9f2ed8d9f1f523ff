import { OperatorError } from '@tw/server-platform';
import { unless, type Cluster } from './cluster';
import { analysis, mappings } from './documents';
import type { Settings } from './settings';

const missing = 'index_not_found_exception';

/**
 * Everything reads and writes through two aliases: `live`, and `next` while a rebuild fills its
 * successor. The indices behind them are named by the version at which they were begun.
 */
export function createIndices({ send }: Cluster, { name, shards, replicas }: Settings) {
  const [live, next, counter] = [name, `${name}.next`, `${name}.version`];
  const serving = {
    number_of_replicas: replicas,
    refresh_interval: '1s',
    'translog.durability': 'request',
  };
  const filling = { number_of_replicas: 0, refresh_interval: '-1', 'translog.durability': 'async' };

  const create = (index: string, alias: string, settings: object) =>
    send('PUT', index, {
      body: {
        aliases: { [alias]: {} },
        mappings,
        settings: {
          ...settings,
          analysis,
          number_of_shards: shards,
          // The first page by date then stops at its last row.
          sort: { field: ['published', 'id'], order: ['desc', 'desc'] },
        },
      },
    });

  const behind = async (alias: string) =>
    Object.keys((await send<object>('GET', `${alias}/_alias`).catch(unless(missing))) ?? {});

  /** A new cluster, or one that has lost its data, gets what it lacks when that is first missed. */
  async function creating<Result>(make: () => Promise<unknown>, work: () => Promise<Result>) {
    const done = await work().then((result) => ({ result }), unless(missing));
    if (done) return done.result;
    await make().catch(unless('resource_already_exists_exception'));
    return work();
  }

  const withLive = <Result>(work: () => Promise<Result>) =>
    creating(async () => {
      await create(`${name}.0`, live, serving).catch(unless('resource_already_exists_exception'));
      await send('GET', `_cluster/health/${live}`, { query: { wait_for_status: 'yellow' } });
    }, work);

  /** Never below the time, so that it goes on rising even if the counter is lost. */
  async function takeVersion() {
    const script = {
      source:
        'long next = ctx._source.latest + 1L; ctx._source.latest = next > params.now ? next : params.now',
      params: { now: Date.now() },
    };
    const body = { script, scripted_upsert: true, upsert: { latest: 0 } };
    const query = { retry_on_conflict: 100, _source: true, require_alias: true };
    const settings = { number_of_shards: 1, number_of_replicas: replicas };
    const { get } = await creating(
      () => send('PUT', `${counter}s`, { body: { settings, aliases: { [counter]: {} } } }),
      () =>
        send<{ get: { _source: { latest: number } } }>('POST', `${counter}/_update/latest`, {
          query,
          body,
        }),
    );
    return get._source.latest;
  }

  async function promote(index: string) {
    await send('PUT', `${index}/_settings`, { body: serving });
    // What was written without waiting for the disk must be on it before the old index goes.
    await send('POST', `${index}/_flush`);
    await send('POST', `${index}/_refresh`);
    const actions = [
      { add: { index, alias: live } },
      { remove: { index, alias: next } },
      ...(await behind(live)).map((old) => ({ remove_index: { index: old } })),
    ];
    await send('POST', '_aliases', { body: { actions } });
    await send('POST', `${live}/_refresh`);
  }

  /** Has a new index filled through `next`, and then puts it in the place of the live one in one step. */
  async function replace<Result>(fill: () => Promise<Result>) {
    for (const abandoned of await behind(next)) await send('DELETE', abandoned);
    const index = `${name}.${await takeVersion()}`;
    await create(index, next, filling);
    try {
      const result = await fill();
      if (!(await behind(next)).includes(index))
        throw new OperatorError('A later "reindex" has taken the place of this one.');
      await promote(index);
      return result;
    } finally {
      await discardUnlessLive(index).catch(() => undefined);
    }
  }

  /** What cannot be deleted now is deleted by the next rebuild. */
  async function discardUnlessLive(index: string) {
    if ((await behind(next)).includes(index)) await send('DELETE', index);
  }

  return {
    live,
    next,
    withLive,
    takeVersion,
    replace,
    /** Does the work where a rebuild is under way, which may end meanwhile. */
    async whileRebuilding(work: () => Promise<unknown>) {
      if ((await behind(next)).length > 0) await work().catch(unless(missing));
    },
  };
}

export type Indices = ReturnType<typeof createIndices>;
