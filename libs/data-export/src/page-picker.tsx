import Pagination from '@mui/material/Pagination';

export function PagePicker({
  pages,
  page,
  onChange,
}: {
  pages: number;
  page: number;
  onChange: (page: number) => void;
}) {
  if (pages < 2) return null;
  return (
    <Pagination
      count={pages}
      page={page}
      siblingCount={0}
      onChange={(_event, chosen) => onChange(chosen)}
      sx={{ display: 'flex', justifyContent: 'center', p: 1.5 }}
    />
  );
}
