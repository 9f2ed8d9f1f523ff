import { depositFormLabels } from '@tw/contract';
import { removeBidDeposit, saveBidDeposit, type DepositRecord } from '@tw/contract-bid-desk';
import { formatDay, useNow } from '@tw/ui';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';
import { formatPrice } from '@tw/vocabulary';
import { deskAction } from '../desk-calls';

const save = deskAction(saveBidDeposit);
const remove = deskAction(removeBidDeposit);

type Draft = Omit<DepositRecord, 'amountFen'> & { amountFen: number | null };

interface Props<Deposit = DepositRecord> {
  cardId: number;
  deposit: Deposit;
}

const returnedOn: Field<Draft> = {
  name: 'returnedOn',
  label: '退还日期',
  kind: 'date',
  nullable: true,
};
const fields: Field<Draft>[] = [
  { name: 'amountFen', label: '金额（元）', kind: 'yuan', required: true },
  { name: 'form', label: '形式', kind: 'choice', choices: depositFormLabels, half: true },
  { name: 'paidOn', label: '缴纳日期', kind: 'date', required: true, half: true },
  {
    name: 'agreedReturnOn',
    label: '约定退还日期',
    kind: 'date',
    nullable: true,
    hint: '招标文件有约定时填写；留空则出结果后按法规推算',
  },
];

export function RecordButton({ cardId, deposit }: Props<Pick<Draft, 'round' | 'amountFen'>>) {
  const paidOn = formatDay(useNow());
  return (
    <FormButton
      label="登记保证金"
      variant="outlined"
      initial={{
        ...deposit,
        id: cardId,
        form: 'cash' as const,
        paidOn,
        agreedReturnOn: null,
        returnedOn: null,
      }}
      fields={fields}
      done="已登记"
      record={null}
      action={save}
    />
  );
}

export function ReturnButton({ cardId, deposit }: Props) {
  return (
    <FormButton
      label="登记退还"
      initial={{ ...deposit, id: cardId, returnedOn: formatDay(useNow()) }}
      record={deposit}
      fields={[{ ...returnedOn, required: true }]}
      done="已登记"
      action={save}
    >
      保证金 {formatPrice(deposit.amountFen)} 已经退回。
    </FormButton>
  );
}

export function EditButtons({ cardId, deposit }: Props) {
  return (
    <>
      <FormButton
        label="修改"
        title="修改保证金"
        initial={{ ...deposit, id: cardId }}
        record={deposit}
        fields={[...fields, returnedOn]}
        done="已保存"
        action={save}
      />
      <ConfirmButton
        danger
        label="删除记录"
        done="已删除"
        action={remove}
        input={{ id: cardId, round: deposit.round }}
      >
        删除后，这笔 {formatPrice(deposit.amountFen)} 不再计入占用，也不再提醒。
      </ConfirmButton>
    </>
  );
}
