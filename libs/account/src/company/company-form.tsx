import Business from '@mui/icons-material/Business';
import type { CompanyInfo } from '@tw/contract';
import { Fields, Form, useForm } from '@tw/ui/forms';
import { PicturePicker } from '../pictures/picture-picker';
import { saveCompany, useUploadLogo } from './use-company';

const fields = [
  {
    name: 'name',
    label: '企业名称',
    placeholder: '与营业执照一致',
    half: true,
    autoComplete: 'organization',
  },
  {
    name: 'creditCode',
    label: '统一社会信用代码',
    placeholder: '18 位，选填',
    half: true,
    nullable: true,
  },
] as const;

export function CompanyForm({ company }: { company: CompanyInfo }) {
  const [upload, { isLoading }] = useUploadLogo();
  const record = { name: company.name ?? '', creditCode: company.creditCode };
  const form = useForm({
    action: saveCompany,
    initial: record,
    record,
    stays: true,
    done: '已保存',
  });

  return (
    <Form form={form} submitLabel="保存">
      <PicturePicker
        noun="企业标志"
        shape="rounded"
        path={company.logo}
        placeholder={<Business />}
        busy={isLoading}
        onPick={(file) => upload({ file })}
      />
      <Fields form={form} of={fields} />
    </Form>
  );
}
