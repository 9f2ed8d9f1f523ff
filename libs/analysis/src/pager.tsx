import Pagination from '@mui/material/Pagination';

export const pageSize = 20;

interface Props {
  total: number;
  page: number;
  size?: number;
  onChange: (page: number) => void;
}

export const Pager = ({ total, page, size = pageSize, onChange }: Props) =>
  (total > size || page > 1) && (
    <Pagination
      count={Math.ceil(total / size)}
      page={page}
      siblingCount={0}
      onChange={(_, next) => onChange(next)}
      sx={{ display: 'flex', justifyContent: 'center', p: 1.5 }}
    />
  );
