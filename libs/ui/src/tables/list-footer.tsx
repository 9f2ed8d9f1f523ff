import Pagination from '@mui/material/Pagination';
import { formatCount } from '@tw/vocabulary';
import { Inline } from '../page/inline';
import { turnPage } from './turn-page';
import type { Paging } from './use-list-filters';

interface Props extends Paging {
  /** The list's name. */
  label: string;
  total: number;
}

/** How many rows a list has, and its page numbers where there are several. */
export function ListFooter({ label, total, page, size, onPage }: Props) {
  return (
    <Inline
      sx={{
        justifyContent: 'space-between',
        px: 2,
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
        color: 'text.secondary',
      }}
    >
      共 {formatCount(total)} 条
      {total > size && (
        <Pagination
          size="small"
          aria-label={`${label}分页`}
          count={Math.ceil(total / size)}
          page={page}
          onChange={turnPage(onPage)}
        />
      )}
    </Inline>
  );
}
