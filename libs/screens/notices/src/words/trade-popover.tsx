import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { listTradeWords } from '@tw/contract';
import { PopoverDialog, QueryState } from '@tw/ui';
import { useState } from 'react';
import { ChoiceToggle, FilterRow } from '../filters/choice-row';
import { toggled } from '../filters/choices';
import { faultOfWords } from './split-words';

const { useQuery: useTrades } = endpoint(listTradeWords).query({ quiet: true });

interface Props {
  anchor: HTMLElement;
  value: string[];
  onChange: (words: string[]) => void;
  onClose: () => void;
}

/** Keywords for works, goods and services, for a member who does not know what notices call them. */
export default function TradePopover({ anchor, value, onChange, onClose }: Props) {
  const trades = useTrades();
  const [fault, setFault] = useState<string | null>(null);

  function toggle(word: string) {
    const words = toggled(value, word);
    setFault(faultOfWords(words));
    if (!faultOfWords(words)) onChange(words);
  }

  return (
    <PopoverDialog
      label="按行业选词"
      edge="right"
      sx={{ width: '38rem' }}
      anchor={anchor}
      onClose={onClose}
    >
      <Box sx={{ height: 'min(24rem, 60vh)', overflowY: 'auto', px: 2 }}>
        <QueryState query={trades}>
          {(tree) =>
            tree.map((trade) => (
              <Box key={trade.name} sx={{ display: 'grid', gap: 0.75, my: 1.5 }}>
                <Typography component="h3" variant="subtitle2">
                  {trade.name}
                </Typography>
                {trade.children.map((group) => (
                  <FilterRow key={group.name} label={group.name} labelWidth="4em">
                    {group.children.map((word) => (
                      <ChoiceToggle
                        key={word}
                        pressed={value.includes(word)}
                        onClick={() => toggle(word)}
                      >
                        {word}
                      </ChoiceToggle>
                    ))}
                  </FilterRow>
                ))}
              </Box>
            ))
          }
        </QueryState>
      </Box>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          px: 2,
          py: 1,
          borderTop: 1,
          borderColor: 'divider',
        }}
      >
        <FormHelperText role="status" error={fault !== null} sx={{ m: 0, flex: 1 }}>
          {fault ?? `已选 ${value.length} 个词，含其中任一个即可`}
        </FormHelperText>
        <Button variant="contained" onClick={onClose}>
          完成
        </Button>
      </Box>
    </PopoverDialog>
  );
}
