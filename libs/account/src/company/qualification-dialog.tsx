import { endpoint } from '@tw/api';
import { listQualificationTree } from '@tw/contract';
import { heldQualification, nameCertificate, type HeldQualification } from '@tw/vocabulary';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';

const { useQuery: useCatalogue } = endpoint(listQualificationTree).query({ quiet: true });

interface Props {
  held?: HeldQualification;
  onSave: (qualification: HeldQualification) => Promise<unknown>;
  onClose: () => void;
}

export function QualificationDialog({ held, onSave, onClose }: Props) {
  const catalogue = (useCatalogue().data ?? [])
    .flatMap(({ children }) => children)
    .flatMap(({ name, grades, subtypes }) =>
      [null, ...subtypes].map((subtype) => ({
        name: nameCertificate({ name, subtype, grade: null }),
        grades,
      })),
    );
  const form = useForm({
    schema: heldQualification,
    initial: { name: held?.name ?? '', grade: held?.grade ?? '', expiresOn: held?.expiresOn ?? '' },
    toInput: ({ name, grade, expiresOn }) => ({
      name,
      grade: grade.trim() || null,
      expiresOn: expiresOn || null,
    }),
    onSubmit: (qualification) => onSave(qualification).then(onClose),
  });
  const grades = catalogue.find(({ name }) => name === form.values.name)?.grades;

  return (
    <FormDialog title={held ? '修改资质' : '添加资质'} onClose={onClose}>
      <Form form={form} action="保存" onCancel={onClose}>
        <Field
          label="资质名称"
          autoComplete="off"
          placeholder="输入或选择"
          hint="许可证也在这里登记；有分项、类别或专业的，请写在括号里"
          suggestions={catalogue.map(({ name }) => name)}
          {...form.field('name')}
        />
        <Field
          label="等级"
          autoComplete="off"
          placeholder="不分等级的可留空"
          suggestions={grades}
          {...form.field('grade')}
        />
        <Field label="有效期至" type="date" {...form.field('expiresOn')} />
      </Form>
    </FormDialog>
  );
}
