import type { Action } from '@tw/api';
import {
  addBidDate,
  bidDateLabels,
  bidDeskLimits,
  instantOfBidDate,
  nameBidDate,
  saveBidDate,
  type BidCard,
} from '@tw/contract-bid-desk';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';
import { deadlineLabels, shanghaiIso } from '@tw/vocabulary';
import { deskAction } from '../desk-calls';

const add = deskAction(addBidDate);
const save = deskAction(saveBidDate);

export type CardDate = BidCard['dates'][number];

interface Draft {
  term: string;
  title: string;
  time: string;
}

const timeField: Field<Draft> = {
  name: 'time',
  label: '时间（北京时间）',
  kind: 'time',
  required: true,
  hint: '只知道日期时，时刻填 00:00',
};
const titleField: Field<Draft> = {
  name: 'title',
  label: '事项',
  required: true,
  maxLength: bidDeskLimits.titleLength,
};

const instantOf = ({ time }: Draft) => Date.parse(`${time}+08:00`);

const addAny: Action<Draft & { id: number }, unknown> = ({ id, ...draft }, context) => {
  const { term, title } = draft;
  const at = instantOf(draft);
  return term === 'own' ? add({ id, title, at }, context) : save({ id, term, at }, context);
};

/** A date of one's own, or one that the notice was not found to give. */
export function AddDateButton({ card: { id, dates } }: { card: BidCard }) {
  const missing = Object.entries(deadlineLabels).filter(
    ([wanted]) => !dates.some(({ name }) => name === wanted),
  );
  const choices = { own: bidDateLabels.own, ...Object.fromEntries(missing) };
  return (
    <FormButton
      label="添加日期"
      variant="outlined"
      initial={{ id, term: 'own', title: '', time: '' }}
      fields={({ term }) => [
        { name: 'term', label: '类别', kind: 'choice', choices },
        term === 'own' && titleField,
        timeField,
      ]}
      done="已添加"
      action={addAny}
      record={{ at: null }}
    >
      添加的日期同样会提醒，并出现在日历中。
    </FormButton>
  );
}

export function DateButtons({ cardId: id, date }: { cardId: number; date: CardDate }) {
  const { term, lots, title = '', name, doubt } = date;
  const [at, isOwn] = [instantOfBidDate(date), name === 'own'];
  const record = { at: doubt ? null : at, ...(isOwn && { title }) };
  return (
    <>
      <FormButton
        label={doubt ? '核定' : '修改'}
        title={`修改${nameBidDate(date)}`}
        initial={{ term, title, time: shanghaiIso(at).slice(0, 16) }}
        record={record}
        fields={[isOwn && titleField, timeField]}
        done="已保存"
        action={save}
        toInput={(draft) => ({
          id,
          term,
          lots,
          at: instantOf(draft),
          ...(isOwn && { title: draft.title }),
        })}
      >
        {!isOwn && '卡片、提醒和日历都以您填写的为准。之后的公告与它不同时，会通知您来选择。'}
      </FormButton>
      {isOwn && (
        <ConfirmButton
          danger
          label="删除"
          title={`删除${title}`}
          record={record}
          action={save}
          input={{ id, term, at: null }}
        >
          删除后不再提醒。
        </ConfirmButton>
      )}
    </>
  );
}
