import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ConfirmButton, PageLayout, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { describeFields, TemplateDialog } from './template-dialog';
import { useRemoveTemplate, useTemplates, type TemplateContent } from './use-templates';

export default function TemplatesPage() {
  const { query, all } = useTemplates();
  const [edited, setEdited] = useState<TemplateContent | null>(null);
  const remove = useRemoveTemplate();

  const actionsFor = ({ id, name, fields }: TemplateContent) =>
    id === undefined ? (
      <Button onClick={() => setEdited({ name: `我的${name}`, fields })}>复制后修改</Button>
    ) : (
      <>
        <Button onClick={() => setEdited({ id, name, fields })}>修改</Button>
        <ConfirmButton danger label="删除" done="已删除" onSubmit={() => remove({ id })}>
          删除这个模板？已导出的文件不受影响。
        </ConfirmButton>
      </>
    );

  const addButton = (
    <Button variant="contained" onClick={() => setEdited({ name: '', fields: ['title'] })}>
      新建模板
    </Button>
  );

  return (
    <PageLayout
      narrow
      title="导出模板"
      description="模板决定导出文件有哪些列、按什么顺序"
      actions={addButton}
    >
      <QueryState query={query}>
        {() =>
          all.map((template) => (
            <Panel
              key={template.key}
              title={template.id ? template.name : `${template.name}（内置）`}
              actions={actionsFor(template)}
            >
              <Typography color="textSecondary">{describeFields(template.fields)}</Typography>
            </Panel>
          ))
        }
      </QueryState>
      {edited && <TemplateDialog start={edited} onClose={() => setEdited(null)} />}
    </PageLayout>
  );
}
