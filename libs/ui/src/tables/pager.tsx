import Pagination from '@mui/material/Pagination';
import { turnPage } from './turn-page';

interface Props {
  total: number;
  size: number;
  page: number;
  onChange: (page: number) => void;
}

/** Page numbers under a list, where it has more than one page. */
export const Pager = ({ total, size, page, onChange }: Props) =>
  (total > size || page > 1) && (
    <Pagination
      count={Math.ceil(total / size)}
      page={page}
      siblingCount={0}
      onChange={turnPage(onChange)}
      sx={{ display: 'flex', justifyContent: 'center', p: 1.5 }}
    />
  );
