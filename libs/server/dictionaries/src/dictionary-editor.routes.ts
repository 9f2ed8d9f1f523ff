import { addDictDetail, removeDictDetail, updateDictDetail } from '@tw/contract-office';
import { Refusal, route, type Platform } from '@tw/server-platform';
import type { DictionariesRepository } from './dictionaries.repository';

const maxItems = 20;

function assertAmountBand(value: string) {
  const [, least, most] = /^(\d{1,9}(?:\.\d+)?)?-(\d{1,9}(?:\.\d+)?)?$/.exec(value) ?? [];
  if (!(least ?? most))
    throw new Refusal('badInput', '下限和上限须是不超过 9 位的数字（万元），且至少填一个');
  if (Number(least ?? 0) >= Number(most ?? Infinity))
    throw new Refusal('badInput', '上限须大于下限');
}

const gone = () => new Refusal('notFound', '这一项已被删除');

export function dictionaryEditorRoutes({ exclusively }: Platform, items: DictionariesRepository) {
  const alone = <T>(work: () => Promise<T>) => exclusively('dictionaries', work);

  async function othersThan({
    id,
    dictName,
    value,
  }: {
    id?: number;
    dictName: string;
    value: string;
  }) {
    const others = (await items.itemsOf(dictName)).filter((item) => item.id !== id);
    const twin = others.find((item) => item.value === value);
    if (twin) throw new Refusal('conflict', `“${twin.label}”已是这个范围`);
    return others;
  }

  return [
    route(addDictDetail, ({ input }) =>
      alone(async () => {
        assertAmountBand(input.value);
        if ((await othersThan(input)).length >= maxItems)
          throw new Refusal('conflict', `最多 ${maxItems} 项`);
        return items.add(input);
      }),
    ),

    route(
      updateDictDetail,
      ({ input }) =>
        alone(async () => {
          assertAmountBand(input.value);
          await othersThan(input);
          if (!(await items.update(input))) throw gone();
        }),
      ({ input }) => items.find(input.id),
    ),

    route(
      removeDictDetail,
      ({ input }) =>
        alone(async () => {
          const removed = await items.remove(input.id);
          if (!removed) throw gone();
          if ((await items.itemsOf(removed.dictName)).length === 0)
            throw new Refusal('conflict', '请至少保留一项');
        }),
      ({ input }) => items.find(input.id),
    ),
  ];
}
