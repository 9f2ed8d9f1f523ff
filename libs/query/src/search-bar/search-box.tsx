import Search from '@mui/icons-material/Search';
import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { completeSearchWord } from '@tw/contract';
import { faultOfWords, splitWords, type FilterProps } from '@tw/notice-screens';
import { isComposing, Toggles, useDebounced } from '@tw/ui';
import type { Collection } from '@tw/vocabulary';
import { useState, type RefObject } from 'react';

const { useQuery: useCompletions } = endpoint(completeSearchWord).query({ quiet: true });

/** The text with its last word completed in each way that titles suggest. */
function useCompleted(text: string, collection: Collection, isWanted: boolean) {
  const word = useDebounced(text, 200).split(/\s/).at(-1) ?? '';
  const skip = !isWanted || word === '' || word.length > 20;
  const { currentData: completions = [] } = useCompletions({ word, collection }, { skip });
  return text.endsWith(word)
    ? completions.map((completion) => text.slice(0, -word.length) + completion)
    : [];
}

export function SearchBox({
  query,
  onChange,
  inputRef,
}: FilterProps & { inputRef: RefObject<HTMLInputElement | null> }) {
  const searched = query.keywords.join(' ');
  // A draft belongs to the search that it was typed over, so Back and a suggested word replace it.
  const [draft, setDraft] = useState<{ over: string; text: string } | null>(null);
  if (draft && draft.over !== searched) setDraft(null);
  const text = draft?.text ?? searched;
  const [isOpen, setOpen] = useState(false);
  const completed = useCompleted(text, query.collection, isOpen);
  const fault = faultOfWords(splitWords(text));

  function search(typed: string, scope = query.scope) {
    const keywords = splitWords(typed);
    setOpen(false);
    if (faultOfWords(keywords)) return;
    if (keywords.join(' ') === searched) setDraft(null);
    onChange({ ...query, keywords, scope });
    // The list's keys now work, and a phone puts its keyboard away.
    inputRef.current?.blur();
  }

  return (
    <Box
      component="form"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        search(text);
      }}
      sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}
    >
      <Autocomplete
        freeSolo
        disableClearable
        fullWidth
        value=""
        inputValue={text}
        options={completed}
        filterOptions={(options) => options}
        open={isOpen}
        onClose={() => setOpen(false)}
        onInputChange={(_event, typed, reason) => {
          if (reason !== 'input') return;
          setDraft({ over: searched, text: typed });
          setOpen(true);
        }}
        onChange={(event, chosen) => {
          event.preventDefault();
          search(chosen);
        }}
        onKeyDown={(event) => {
          if (!isComposing(event)) return;
          event.defaultMuiPrevented = true;
          if (event.key === 'Enter') event.preventDefault();
        }}
        renderInput={(params) => (
          <TextField
            {...params}
            inputRef={inputRef}
            placeholder="项目、单位或编号，多个词用空格隔开"
            error={fault !== null}
            helperText={fault}
            slotProps={{
              ...params.slotProps,
              htmlInput: {
                ...params.slotProps.htmlInput,
                'aria-label': '关键词',
                enterKeyHint: 'search',
              },
              input: {
                ...params.slotProps.input,
                startAdornment: (
                  <Search
                    color="action"
                    sx={{ display: { xs: 'none', sm: 'block' }, ml: 0.5, fontSize: '1rem' }}
                  />
                ),
              },
            }}
          />
        )}
      />
      <Toggles
        label="搜索范围"
        choices={{ full: '全文', title: '标题' }}
        value={query.scope}
        onChange={(scope) => search(text, scope)}
        sx={{ height: '1.9rem' }}
      />
      <Button
        type="submit"
        variant="contained"
        sx={{ height: '1.9rem', px: { sm: 3 }, flex: 'none' }}
      >
        搜索
      </Button>
    </Box>
  );
}
