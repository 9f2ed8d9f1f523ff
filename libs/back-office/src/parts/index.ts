export { ConfirmButton, FormButton } from './action-buttons';
export { Aside, DataTable, type Column } from './data-table';
export { ChoiceFilter, FilterBar, SearchFilter } from './filters';
export { FormDialog } from './form-dialog';
export { FormFields, type Field } from './form-fields';
export { PagedTable } from './paged-table';
export { staffAction, staffQuery } from './staff-calls';
export { StatusChip, type Tone } from './status-chip';
export { useListFilters } from './use-list-filters';
