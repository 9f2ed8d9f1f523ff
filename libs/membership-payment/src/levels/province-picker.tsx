import Autocomplete from '@mui/material/Autocomplete';
import Chip from '@mui/material/Chip';
import TextField from '@mui/material/TextField';
import { provinces as allProvinces, shortProvince } from '@tw/vocabulary';
import { provinceWords } from './level-words';
import type { LevelChoice } from './use-level-choice';

/** A province leaves the order only when the buyer takes it out, and one that is paid for never. */
export function ProvincePicker({ choice, most }: { choice: LevelChoice; most: number }) {
  const { provinces, kept, pick } = choice;
  const left = most - provinces.length;
  const notes = [
    kept.length > 0 && `已开通的${provinceWords(kept)}保留。`,
    provinces.length > 0 && (left > 0 ? `其余 ${left} 个名额可以以后再选。` : '名额已选满。'),
  ];
  // With room for one, picking another province can only mean that one instead.
  const isSingle = most === 1 && kept.length === 0;

  return (
    <Autocomplete
      multiple
      autoHighlight
      disableClearable={kept.length > 0}
      sx={{ mt: 0.75 }}
      options={allProvinces}
      value={provinces}
      getOptionLabel={shortProvince}
      getOptionDisabled={(province) =>
        kept.includes(province) || (left <= 0 && !isSingle && !provinces.includes(province))
      }
      disableCloseOnSelect={left > 1}
      onChange={(_, chosen) => pick(isSingle ? chosen.slice(-1) : chosen)}
      renderValue={(shown, propsOf) =>
        shown.map((province, index) => {
          const { key, onDelete, ...chip } = propsOf({ index });
          return (
            <Chip
              key={key}
              {...chip}
              size="small"
              label={shortProvince(province)}
              onDelete={kept.includes(province) ? undefined : onDelete}
            />
          );
        })
      }
      renderInput={(input) => (
        <TextField
          {...input}
          label={`选择省份（最多 ${most} 个）`}
          helperText={notes.filter(Boolean).join('')}
        />
      )}
    />
  );
}
