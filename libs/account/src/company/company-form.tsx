import Business from '@mui/icons-material/Business';
import Box from '@mui/material/Box';
import { toast } from '@tw/api';
import { updateCompanyInfo, type CompanyInfo } from '@tw/contract';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { useForm } from '../forms/use-form';
import { PicturePicker } from '../pictures/picture-picker';
import { useSaveCompany, useUploadLogo } from './use-company';

export function CompanyForm({ company }: { company: CompanyInfo }) {
  const [save] = useSaveCompany();
  const [upload, { isLoading }] = useUploadLogo();
  const form = useForm({
    schema: updateCompanyInfo.input,
    initial: { name: company.name ?? '', creditCode: company.creditCode ?? '' },
    toInput: ({ name, creditCode }) => ({ name, creditCode: creditCode.trim() || null }),
    async onSubmit(input, _values, seen) {
      await save({ ...input, seen }).unwrap();
      form.reset();
      toast.success('已保存');
    },
  });

  return (
    <Form form={form} action="保存">
      <PicturePicker
        noun="企业标志"
        shape="rounded"
        path={company.logo}
        placeholder={<Business />}
        busy={isLoading}
        onPick={(file) => upload({ file })}
      />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
        <Field
          label="企业名称"
          autoComplete="organization"
          placeholder="与营业执照一致"
          {...form.field('name')}
        />
        <Field
          label="统一社会信用代码"
          autoComplete="off"
          placeholder="18 位，选填"
          {...form.field('creditCode')}
        />
      </Box>
    </Form>
  );
}
