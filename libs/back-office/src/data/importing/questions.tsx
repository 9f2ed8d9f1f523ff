import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { importUnits, type UploadChoices, type UploadReport } from '@tw/contract-intake';

interface Props {
  report: UploadReport;
  choices: UploadChoices;
  onChange: (choices: UploadChoices) => void;
}

/** What the editor should settle before importing: units that the file leaves open, and a mapping from before. */
export function Questions({ report, choices, onChange }: Props) {
  function unitQuestion({ name, answer }: UploadReport['unitQuestions'][number]) {
    const unit = choices.units?.[name] ?? answer;
    const samples = report.columns.find((column) => column.name === name)?.samples ?? [];
    return (
      <Alert key={name} severity={unit ? 'info' : 'warning'} sx={{ overflowWrap: 'anywhere' }}>
        “{name}”的金额以什么为单位？表中的数字如 {samples.join('、')}。
        {!unit && '不选则拿不准的金额不导入。'}
        <ToggleButtonGroup
          exclusive
          size="small"
          color="primary"
          aria-label={`${name} 的单位`}
          value={unit}
          onChange={(_, chosen: typeof unit) =>
            chosen && onChange({ ...choices, units: { ...choices.units, [name]: chosen } })
          }
          sx={{ display: 'flex', mt: 1 }}
        >
          {importUnits.map((each) => (
            <ToggleButton key={each} value={each} sx={{ px: 2, bgcolor: 'background.paper' }}>
              {each}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Alert>
    );
  }

  const forget = <Button onClick={() => onChange({ ...choices, forget: true })}>不沿用</Button>;
  return (
    <>
      {report.remembered && (
        <Alert severity="info" action={forget}>
          导入过表头相同的文件，已沿用当时指定的列对应和单位。
        </Alert>
      )}
      {report.unitQuestions.map(unitQuestion)}
    </>
  );
}
