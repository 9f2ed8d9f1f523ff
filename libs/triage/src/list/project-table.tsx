import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import TableSortLabel from '@mui/material/TableSortLabel';
import type { TriageRow } from '@tw/contract-triage';
import { Pager } from '@tw/ui';
import { columns, narrow } from './columns';
import { ProjectRow } from './project-row';
import { sortBy, sorts, type Sort, type SortName } from './sorts';
import { rowsToAPage, type Cursor } from './use-cursor';

const headings: SortName[][] = [
  ['date', 'place'],
  ['amount'],
  ['verdict'],
  ['period'],
  ['deadline'],
];

interface Props {
  cursor: Cursor;
  sort: Sort;
  lookersOf: (row: TriageRow) => string[];
  onSort: (sort: Sort) => void;
  onOpen: (row: TriageRow) => void;
}

/** The page is the one that holds the current row, so the keys run on across pages. */
export function ProjectTable({ cursor, sort, lookersOf, onSort, onOpen }: Props) {
  const { rows, ticked } = cursor;
  const first = cursor.at - (cursor.at % rowsToAPage);
  const direction = sort.descending ? 'descending' : 'ascending';

  return (
    <Box sx={{ containerType: 'inline-size' }}>
      <Box role="table" aria-label="项目" sx={{ typography: 'body2' }}>
        <Box role="row" sx={{ ...columns, color: 'text.secondary', whiteSpace: 'nowrap' }}>
          <Box role="columnheader">
            <Checkbox
              checked={ticked.length === rows.length}
              indeterminate={ticked.length > 0 && ticked.length < rows.length}
              onChange={cursor.toggleAll}
              slotProps={{ input: { 'aria-label': `全选 ${rows.length} 个项目` } }}
            />
          </Box>
          {headings.map((names) => {
            const isFigure = ['amount', 'period', 'deadline'].includes(names.join());
            return (
              <Box
                key={names.join()}
                role="columnheader"
                aria-sort={names.includes(sort.by) ? direction : undefined}
                sx={{
                  display: 'flex',
                  justifyContent: isFigure ? 'end' : 'start',
                  [narrow]: { mr: -2 },
                }}
              >
                {names.map((by) => (
                  <TableSortLabel
                    key={by}
                    active={sort.by === by}
                    direction={(sort.by === by ? sort : sortBy(by)).descending ? 'desc' : 'asc'}
                    onClick={() =>
                      onSort(sort.by === by ? { by, descending: !sort.descending } : sortBy(by))
                    }
                    sx={{
                      flexDirection: isFigure ? 'row-reverse' : 'row',
                      [narrow]: { flexDirection: 'row' },
                      '& svg': { mx: 0 },
                    }}
                  >
                    {sorts[by].label}
                  </TableSortLabel>
                ))}
              </Box>
            );
          })}
        </Box>
        {rows.slice(first, first + rowsToAPage).map((row) => (
          <ProjectRow
            key={row.projectId}
            row={row}
            lookers={lookersOf(row)}
            isCurrent={row === cursor.current}
            isTicked={ticked.includes(row)}
            onOpen={() => onOpen(row)}
            onToggle={() => cursor.toggle(row)}
          />
        ))}
      </Box>
      <Pager
        total={rows.length}
        size={rowsToAPage}
        page={first / rowsToAPage + 1}
        onChange={(page) => cursor.moveTo((page - 1) * rowsToAPage)}
      />
    </Box>
  );
}
