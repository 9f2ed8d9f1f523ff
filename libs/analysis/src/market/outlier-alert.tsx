import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { outlierFieldLabels, type MarketAnalysis } from '@tw/contract';
import { formatMoney, Inline, TextLink } from '@tw/ui';
import { noticeAddress } from './addresses';

interface Props {
  flagged: Pick<MarketAnalysis, 'outliers' | 'outlierCount'>;
  counted: boolean;
  onChange: (counted: boolean) => void;
}

export function OutlierAlert({ flagged: { outliers, outlierCount }, counted, onChange }: Props) {
  if (outliers.length === 0) return null;
  return (
    <Alert severity="warning" sx={{ '& .MuiAlert-message': { flex: 1, py: 0.25 } }}>
      <Inline sx={{ alignItems: 'baseline' }}>
        <Box component="details" sx={{ flex: '1 1 14rem', minWidth: 0 }}>
          <Box component="summary" sx={{ cursor: 'pointer' }}>
            {outlierCount} 笔金额异常偏大，{counted ? '已计入' : '未计入'}下方的金额
          </Box>
          金额远高于同一市场的其他项目，可能是单位有误，也可能确是特大项目，请打开公告核对。
          {outlierCount > outliers.length && `下面列出其中 ${outliers.length} 笔。`}
          <Box component="ul" sx={{ my: 0.5, pl: 2.5, overflowWrap: 'anywhere' }}>
            {outliers.map((outlier) => (
              <li key={`${outlier.noticeId} ${outlier.field}`}>
                <TextLink to={noticeAddress(outlier)} color="inherit" underline="always">
                  {outlier.title}
                </TextLink>
                ：{outlierFieldLabels[outlier.field]} {formatMoney(outlier.fen)}
              </li>
            ))}
          </Box>
        </Box>
        <Button color="inherit" variant="outlined" onClick={() => onChange(!counted)}>
          {counted ? '不再计入' : '仍然计入'}
        </Button>
      </Inline>
    </Alert>
  );
}
