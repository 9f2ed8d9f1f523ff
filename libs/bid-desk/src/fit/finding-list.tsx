import CancelOutlined from '@mui/icons-material/CancelOutlined';
import CheckCircle from '@mui/icons-material/CheckCircle';
import HelpOutlined from '@mui/icons-material/HelpOutlined';
import Box from '@mui/material/Box';
import {
  nameCertificate,
  type Finding,
  type FindingLeaf,
  type GateCheck,
  type Join,
} from '@tw/vocabulary';

const marks = {
  met: <CheckCircle color="success" fontSize="inherit" titleAccess="满足" />,
  unknown: <HelpOutlined color="warning" fontSize="inherit" titleAccess="待核" />,
  failed: <CancelOutlined color="error" fontSize="inherit" titleAccess="不满足" />,
};
const results = {
  met: 'met',
  unsure: 'unknown',
  unlisted: 'unknown',
  expired: 'failed',
  tooLow: 'failed',
  missing: 'failed',
} as const;

const joinHeadings: Record<Join, string> = {
  all: '须同时具备',
  any: '具备其一即可',
  unclear: '公告未说清是同时具备还是任选其一',
};
const aside = { color: 'text.secondary' };

function heldWords(leaf: FindingLeaf) {
  if (leaf.type === 'unread') return '未能识别，请核对';
  const { name, subtype, result, held } = leaf;
  if (!held) return result === 'unlisted' ? '尚未登记' : '未持有';
  const isSame = held.name === name && held.subtype === subtype;
  const own = `持有${isSame ? (held.grade ?? '') : nameCertificate(held)}`;
  if (result === 'tooLow') return `${own}，等级不够`;
  if (result === 'expired') return `${own}，${held.expiresOn} 到期`;
  if (result === 'unsure') return `${own}，等级或分项待核`;
  return held.expiresOn ? `${own}，有效期至 ${held.expiresOn}` : own;
}

/** One thing that is asked, beside what the company has. */
export function CheckLine({ result, asks, has }: GateCheck) {
  return (
    <Box sx={{ display: 'flex', gap: 1 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', height: '1lh' }}>{marks[result]}</Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}>
        <span>{asks}</span>
        <Box component="span" sx={aside}>
          {has}
        </Box>
      </Box>
    </Box>
  );
}

function Leaf({ leaf, isBlank }: { leaf: FindingLeaf; isBlank: boolean }) {
  if (leaf.type === 'unread')
    return <CheckLine result="unknown" asks={`“${leaf.words}”`} has={heldWords(leaf)} />;
  const asks = nameCertificate(leaf);
  if (isBlank) return <CheckLine result="unknown" asks={asks} has="未登记" />;
  return <CheckLine result={results[leaf.result]} asks={asks} has={heldWords(leaf)} />;
}

/** Each certificate that is asked for, beside the company's own. A blank company has entered none. */
export function FindingList({ finding, isBlank }: { finding: Finding; isBlank: boolean }) {
  if (!('of' in finding)) return <Leaf leaf={finding} isBlank={isBlank} />;
  return (
    <div>
      <Box sx={{ ...aside, typography: 'caption' }}>{joinHeadings[finding.type]}</Box>
      <Box
        component="ul"
        aria-label={joinHeadings[finding.type]}
        sx={{
          display: 'grid',
          gap: 0.5,
          m: 0,
          pl: 1.5,
          listStyle: 'none',
          borderLeft: 1,
          borderColor: 'divider',
        }}
      >
        {finding.of.map((part, at) => (
          <li key={at}>
            <FindingList finding={part} isBlank={isBlank} />
          </li>
        ))}
      </Box>
    </div>
  );
}
