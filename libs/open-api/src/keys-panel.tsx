import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import ListItemText from '@mui/material/ListItemText';
import { endpoint } from '@tw/api';
import { createApiKey, mostApiKeys, revokeApiKey, type ApiKey } from '@tw/contract-open-api';
import { CodeBlock, formatDay, formatMinute, Panel, QueryState } from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { useKeys, type NewKey } from './use-keys';

const create = endpoint(createApiKey).action(['ApiKeys']);
const revoke = endpoint(revokeApiKey).action(['ApiKeys']);

const describeKey = ({ prefix, createdAt, lastUsedAt }: ApiKey) =>
  [
    `${prefix}…`,
    `创建于 ${formatDay(createdAt)}`,
    lastUsedAt === null ? '尚未使用' : `最近使用 ${formatMinute(lastUsedAt)}`,
  ].join(' · ');

interface Props {
  /** Without the right, keys that are left can still be revoked. */
  entitled: boolean;
  newKey: NewKey | null;
  onNewKey: (key: NewKey | null) => void;
}

export function KeysPanel({ entitled, newKey, onNewKey }: Props) {
  const query = useKeys();
  const count = query.data?.length ?? 0;
  if (!entitled && count === 0) return null;

  const addButton = entitled && (
    <FormButton
      label="新建密钥"
      variant="contained"
      disabled={count >= mostApiKeys}
      initial={{ name: '' }}
      fields={[{ name: 'name', label: '密钥名称', hint: '写明用途，如“客户管理系统”' }]}
      submitLabel="创建"
      done="已创建"
      action={create}
      onDone={onNewKey}
    />
  );

  return (
    <Panel flush title={`密钥（${count}/${mostApiKeys}）`} actions={addButton}>
      {newKey && (
        <Box sx={{ display: 'grid', gap: 1, p: 2, pb: 0 }}>
          <Alert severity="warning">密钥只显示这一次，请立即复制并妥善保存。</Alert>
          <CodeBlock label="新密钥" text={newKey.secret} />
        </Box>
      )}
      <QueryState
        query={query}
        empty={{ title: '还没有密钥', hint: '新建一个密钥，下方的示例即可直接粘贴运行' }}
      >
        {(keys) => (
          <List disablePadding>
            {keys.map((key, index) => (
              <ListItem key={key.id} divider={index < keys.length - 1}>
                <ListItemText primary={key.name} secondary={describeKey(key)} />
                <ConfirmButton
                  danger
                  label="撤销"
                  done="已撤销"
                  action={revoke}
                  input={{ id: key.id }}
                  onDone={() => key.id === newKey?.id && onNewKey(null)}
                  opener={(open) => (
                    <Button color="secondary" aria-label={`撤销 ${key.name}`} onClick={open}>
                      撤销
                    </Button>
                  )}
                >
                  撤销这个密钥？使用它的程序会立即无法调用，且不能恢复。
                </ConfirmButton>
              </ListItem>
            ))}
          </List>
        )}
      </QueryState>
    </Panel>
  );
}
