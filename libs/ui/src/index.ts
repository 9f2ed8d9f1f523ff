export {
  describeQuery,
  describeRegions,
  formatCount,
  formatMoney,
  formatPrice,
} from '@tw/contract';
export { AreaPicker } from './areas/area-picker';
export type { BrandConfig } from './brand/brand-config';
export { BrandMark } from './brand/brand-mark';
export { DemoMark } from './brand/demo-mark';
export { useBrand, useBrandSettings, useNow } from './brand/use-brand';
export { ErrorBoundary } from './features/error-boundary';
export { isExternal } from './features/external-link';
export type { Feature, Page, SlotProps } from './features/feature';
export { Slot } from './features/slot';
export { SiteContext, useHasPage, useSite, type Site } from './features/site';
export { TabTitleContext, useTabTitle } from './features/tab-title';
export { useEntries } from './features/use-entries';
export * from './files';
export { ConfirmButton, FormButton } from './forms/old/action-buttons';
export { FormDialog } from './forms/old/form-dialog';
export type { Field } from './forms/old/form-fields';
export { useHop } from './hop/use-hop';
export { isComposing, onEnter } from './input/enter-key';
export { datesAreReal } from './input/real-dates';
export { Toggles } from './input/toggles';
export { useDebounced } from './input/use-debounced';
export * from './notices';
export { Aside } from './page/aside';
export { CodeBlock } from './page/code-block';
export { ConfirmDialog } from './page/confirm-dialog';
export { copyText } from './page/copy-text';
export { Inline } from './page/inline';
export { PageLayout } from './page/page-layout';
export { Panel } from './page/panel';
export { Particulars } from './page/particulars';
export { PopoverDialog } from './page/popover-dialog';
export { QueryState } from './page/query-state';
export { Empty, Loading } from './page/states';
export { TextLink } from './page/text-link';
export { createFeatureStore, Providers } from './providers';
export { DataTable, type Column } from './tables/data-table';
export { ChoiceFilter, FilterBar, SearchFilter } from './tables/filters';
export { ListFooter } from './tables/list-footer';
export { PagedTable } from './tables/paged-table';
export { Pager } from './tables/pager';
export { StatusChip, type Tone } from './tables/status-chip';
export { useListFilters } from './tables/use-list-filters';
export { clampLines } from './text/clamp-lines';
export { maskPhone } from './text/phone';
export { formatDay, formatMinute, formatTimeLeft, isUrgent } from './text/time';
export { themeColours, useThemeColour } from './theme/theme-colour';
export { CompanyName } from './viewer/company-name';
export { displayName } from './viewer/display-name';
export { useWindowEvent } from './page/use-window-event';
export { lackLabels, unlockWords } from './viewer/lack-words';
export { LevelBadge } from './viewer/level-badge';
export { LimitFigures } from './viewer/limit-figures';
export { Locked } from './viewer/locked';
export { NeededLevel } from './viewer/needed-level';
export { Permitted } from './viewer/permitted';
export { useRight, useViewer, useViewerQuery, ViewerContext } from './viewer/use-viewer';
export { UserAvatar } from './viewer/user-avatar';
