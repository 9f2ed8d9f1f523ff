import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';

interface Props<Value extends string> {
  /** Names the tabs for a screen reader. */
  label: string;
  /** Labels by value. */
  choices: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => unknown;
  /** No line under them, where what follows begins with one. */
  unruled?: boolean;
}

/** The views of one page or panel. */
export const ViewTabs = <Value extends string>(props: Props<Value>) => (
  <Tabs
    aria-label={props.label}
    variant="scrollable"
    scrollButtons={false}
    value={props.value}
    onChange={(_, view: Value) => props.onChange(view)}
    sx={{ borderBottom: props.unruled ? 0 : 1, borderColor: 'divider' }}
  >
    {Object.entries<string | undefined>(props.choices).map(([view, label]) => (
      <Tab key={view} value={view} label={label} />
    ))}
  </Tabs>
);
