import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { paths } from '@tw/contract';
import type { EditedMenuEntry } from '@tw/contract-office';
import { Aside, DataTable, isExternal, StatusChip, TextLink, useSite, type Column } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { rightLabels } from '@tw/vocabulary';
import { EntryButton } from './entry-button';
import { useAncestors, useMoveEntry, removeEntries } from './menu-calls';

function Target({ entry }: { entry: EditedMenuEntry }) {
  const { path, childCount, right, isNew, hidden, hopUrl } = entry;
  // Administrators are routed every page of the menu but the members' dashboard.
  const isRouted = useSite().pages.some((page) => page.path === path) || path === paths.dashboard;
  const isDead = path !== null && hopUrl === null && !isExternal(path) && !isRouted;
  const marks = [
    right && `需${rightLabels[right]}`,
    isNew && '新',
    hidden && '隐藏',
    hopUrl && '跳转外站',
  ];
  return (
    <Box
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, rowGap: 0.5 }}
    >
      {path ?? `分组，${childCount} 项`}
      {isDead && <StatusChip label="没有这个页面，不会显示" tone="bad" />}
      {marks.map((mark) => mark && <StatusChip key={mark} label={mark} />)}
    </Box>
  );
}

function Arrows({ entry, level }: { entry: EditedMenuEntry; level: EditedMenuEntry[] }) {
  const [move] = useMoveEntry();
  const arrows = [
    { direction: 'up', label: '上移', Icon: ArrowUpward, end: level.at(0) },
    { direction: 'down', label: '下移', Icon: ArrowDownward, end: level.at(-1) },
  ] as const;
  return arrows.map(({ direction, label, Icon, end }) => (
    <IconButton
      key={direction}
      aria-label={`${label}${entry.title}`}
      disabled={entry === end}
      sx={{ alignSelf: 'center' }}
      onClick={() => move({ id: entry.id, direction })}
    >
      <Icon fontSize="small" />
    </IconButton>
  ));
}

/** `found` entries come from several groups, so they name theirs and have no order to change. */
export function EntriesTable({ entries, found }: { entries: EditedMenuEntry[]; found: boolean }) {
  const { data: groups } = useAncestors(
    entries.slice(0, 200).map(({ id }) => id),
    { skip: !found },
  );

  const columns: Column<EditedMenuEntry>[] = [
    {
      title: '名称',
      cell: ({ id, pid, title, path }) => (
        <>
          {path === null ? (
            <TextLink to={`${paths.officeMenus}?pid=${id}`}>{title}</TextLink>
          ) : (
            title
          )}
          {found && <Aside>{groups?.find((group) => group.id === pid)?.title}</Aside>}
        </>
      ),
    },
    { title: '地址', wraps: true, cell: (entry) => <Target entry={entry} /> },
    {
      title: '操作',
      align: 'right',
      cell: (entry) => (
        <>
          {!found && <Arrows entry={entry} level={entries} />}
          <EntryButton entry={entry} />
          <ConfirmButton
            danger
            label="删除"
            disabled={entry.path === paths.officeMenus}
            action={removeEntries}
            input={[entry.id]}
          >
            删除后，“{entry.title}”{entry.childCount > 0 && `及其下的 ${entry.childCount} 项`}
            将无法打开。默认页面可以用“补回默认菜单”找回。
          </ConfirmButton>
        </>
      ),
    },
  ];
  return <DataTable label="菜单" rows={entries} rowKey={({ id }) => id} columns={columns} />;
}
