import CancelOutlined from '@mui/icons-material/CancelOutlined';
import CheckCircle from '@mui/icons-material/CheckCircle';
import HelpOutlined from '@mui/icons-material/HelpOutlined';
import Box from '@mui/material/Box';
import { nameQualification, type FitFinding } from '@tw/contract';

const failed = <CancelOutlined color="error" fontSize="inherit" titleAccess="不满足" />;
const marks = {
  met: <CheckCircle color="success" fontSize="inherit" titleAccess="满足" />,
  unsure: <HelpOutlined color="warning" fontSize="inherit" titleAccess="待核" />,
  expired: failed,
  tooLow: failed,
  missing: failed,
};

function standingOf({ name, standing, held }: FitFinding) {
  if (!held) return '未持有';
  const own = `持有${held.name === name ? (held.grade ?? '，未登记等级') : nameQualification(held)}`;
  if (standing === 'tooLow') return `${own}，等级不够`;
  if (standing === 'expired') return `${own}，${held.expiresOn} 到期`;
  return held.expiresOn ? `${own}，有效期至 ${held.expiresOn}` : own;
}

/** Each required qualification beside the company's own. */
export function FindingList({ groups }: { groups: FitFinding[][] }) {
  return (
    <Box component="ul" aria-label="资质比对" sx={{ display: 'grid', gap: 0.5, m: 0, p: 0 }}>
      {groups.flatMap((group, at) =>
        group.map((finding, alternative) => (
          <Box
            component="li"
            key={`${at} ${alternative}`}
            sx={{ display: 'flex', gap: 1, pl: alternative > 0 ? 3 : 0 }}
          >
            <Box sx={{ display: 'flex', alignItems: 'center', height: '1lh' }}>
              {marks[finding.standing]}
            </Box>
            <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}>
              <span>
                {alternative > 0 ? '或 ' : at > 0 && '且 '}
                {nameQualification(finding)}
              </span>
              <Box component="span" sx={{ color: 'text.secondary' }}>
                {standingOf(finding)}
              </Box>
            </Box>
          </Box>
        )),
      )}
    </Box>
  );
}
