import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ConfirmDialog, PageLayout, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { describeFields, TemplateDialog } from './template-dialog';
import { useRemoveTemplate, useTemplates, type TemplateContent } from './use-templates';

export default function TemplatesPage() {
  const { query, all } = useTemplates();
  const [edited, setEdited] = useState<TemplateContent | null>(null);
  const [removedId, setRemovedId] = useState<number | null>(null);
  const [remove, removal] = useRemoveTemplate();

  async function confirmRemoval() {
    if (removedId !== null) await remove({ id: removedId });
    setRemovedId(null);
  }

  const actionsFor = ({ id, name, fields }: TemplateContent) =>
    id === undefined ? (
      <Button onClick={() => setEdited({ name: `我的${name}`, fields })}>复制后修改</Button>
    ) : (
      <>
        <Button onClick={() => setEdited({ id, name, fields })}>修改</Button>
        <Button color="secondary" onClick={() => setRemovedId(id)}>
          删除
        </Button>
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
              <Typography color="text.secondary">{describeFields(template.fields)}</Typography>
            </Panel>
          ))
        }
      </QueryState>
      {edited && <TemplateDialog start={edited} onClose={() => setEdited(null)} />}
      <ConfirmDialog
        open={removedId !== null}
        danger
        busy={removal.isLoading}
        confirmLabel="删除"
        onConfirm={confirmRemoval}
        onCancel={() => setRemovedId(null)}
      >
        删除这个模板？已导出的文件不受影响。
      </ConfirmDialog>
    </PageLayout>
  );
}
