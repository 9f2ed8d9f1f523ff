import { endpoint } from '@tw/api';
import { listQualificationTree } from '@tw/contract';
import { ConfirmButton, Fields, FormButton, type FormState } from '@tw/ui/forms';
import { nameCertificate, type HeldQualification } from '@tw/vocabulary';
import { saveCompany } from './use-company';

const { useQuery: useCatalogue } = endpoint(listQualificationTree).query({ quiet: true });

/** A place in the list. One past the end stands for a new entry. */
interface Place {
  list: HeldQualification[];
  index: number;
}

const blank: HeldQualification = { name: '', grade: null, expiresOn: null };

function NameAndGrade({ form }: { form: FormState<HeldQualification & Place> }) {
  const catalogue = (useCatalogue().data ?? [])
    .flatMap(({ children }) => children)
    .flatMap(({ name, grades, subtypes }) =>
      [null, ...subtypes].map((subtype) => ({
        name: nameCertificate({ name, subtype, grade: null }),
        grades,
      })),
    );
  return (
    <Fields
      form={form}
      of={[
        {
          name: 'name',
          label: '资质名称',
          autoComplete: 'off',
          placeholder: '输入或选择',
          hint: '许可证也在这里登记；有分项、类别或专业的，请写在括号里',
          suggestions: catalogue.map(({ name }) => name),
        },
        {
          name: 'grade',
          label: '等级',
          nullable: true,
          autoComplete: 'off',
          placeholder: '不分等级的可留空',
          suggestions: catalogue.find(({ name }) => name === form.values.name)?.grades,
        },
      ]}
    />
  );
}

export function QualificationButton({ list, index }: Place) {
  const held = list[index];
  return (
    <FormButton
      {...(held
        ? { label: '修改', title: '修改资质' }
        : { label: '添加资质', variant: 'outlined' })}
      submitLabel="保存"
      done={false}
      action={saveCompany}
      initial={{ ...(held ?? blank), list, index }}
      record={{ qualifications: list }}
      toInput={({ list, index, ...entry }) => ({ qualifications: list.toSpliced(index, 1, entry) })}
      fields={(_, form) => [
        <NameAndGrade form={form} />,
        { name: 'expiresOn', label: '有效期至', kind: 'date', nullable: true },
      ]}
    />
  );
}

export const RemoveButton = ({ list, index }: Place) => (
  <ConfirmButton
    danger
    label="删除"
    action={saveCompany}
    input={{ qualifications: list.toSpliced(index, 1) }}
    record={{ qualifications: list }}
  >
    确定删除“{list[index]?.name}”吗？
  </ConfirmButton>
);
