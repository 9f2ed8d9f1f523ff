import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { lookUpCompany, suggestCompanies, type CompanyRecord } from '@tw/contract-subscriptions';
import { Aside, Panel, useDebounced } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';

const { useQuery: useSuggestions } = endpoint(suggestCompanies).query({ quiet: true });
export const lookUp = endpoint(lookUpCompany).action([]);

interface Props {
  name: string | null;
  onFound: (record: CompanyRecord) => void;
  onSkip: () => void;
}

export function NameStep({ name, onFound, onSkip }: Props) {
  const form = useForm({ action: lookUp, initial: { name: name ?? '' }, onDone: onFound });
  const typed = useDebounced(form.values.name.trim());
  const suggestions = useSuggestions({ name: typed }, { skip: typed.length < 2 });
  const skip = (
    <Button color="secondary" onClick={onSkip}>
      跳过，直接选订阅
    </Button>
  );
  return (
    <Panel title="您的企业" actions={name && <Aside>已填写：{name}</Aside>}>
      <Form form={form} submitLabel="查找" actions={skip}>
        <TextInput
          {...form.bind('name')}
          autoFocus
          label="企业名称"
          maxLength={60}
          autoComplete="off"
          placeholder="全称，或其中的几个字"
          hint="我们会找出已收录的资质和中标记录，请您确认。"
          suggestions={suggestions.data ?? []}
        />
      </Form>
    </Panel>
  );
}
