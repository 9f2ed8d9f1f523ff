import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Modal from '@mui/material/Modal';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { Inline, NeededLevel } from '@tw/ui';
import type { Guide } from './use-guide';
import { useTarget } from './use-target';

const shade = 'rgba(15, 23, 42, 0.55)';
const cardWidth = 'min(18rem, 100vw - 24px)';

export default function GuideOverlay({ step, index, count, back, next, end, setUp }: Guide) {
  const target = useTarget(step.name);
  const place = target
    ? {
        top: `min(${target.top + target.height + 20}px, 100dvh - 13rem)`,
        left: `clamp(12px, ${target.left - 6}px, 100vw - ${cardWidth} - 12px)`,
      }
    : { top: '35%', left: `calc(50vw - ${cardWidth} / 2)` };

  return (
    <Modal open hideBackdrop onClose={end}>
      <Box
        role="dialog"
        aria-modal
        aria-label="新手引导"
        sx={{
          position: 'fixed',
          inset: 0,
          outline: 'none',
          bgcolor: target ? 'transparent' : shade,
        }}
      >
        {target && (
          <Box
            style={target}
            sx={{
              position: 'absolute',
              borderRadius: '8px',
              boxShadow: `0 0 0 4px #fff, 0 0 0 200vmax ${shade}`,
            }}
          />
        )}
        <Paper style={place} elevation={8} sx={{ position: 'absolute', width: cardWidth, p: 2.5 }}>
          <div aria-live="polite">
            <Typography variant="caption" sx={{ color: 'primary.main', fontWeight: 600 }}>
              第 {index + 1} 步，共 {count} 步
            </Typography>
            <Inline sx={{ justifyContent: 'space-between', mt: 0.5, mb: 1 }}>
              <Typography variant="h2">{step.title}</Typography>
              <NeededLevel path={step.path} />
            </Inline>
            <Typography sx={{ color: 'text.secondary' }}>{step.text}</Typography>
          </div>
          {next && (
            <Button onClick={setUp} sx={{ mt: 1, ml: -1.5 }}>
              输入企业名称，直接得到推荐
            </Button>
          )}
          <Box sx={{ display: 'flex', gap: 1, mt: 2 }}>
            <Button color="secondary" onClick={end} sx={{ mr: 'auto', ml: -1.5 }}>
              跳过
            </Button>
            {back && (
              <Button variant="outlined" color="secondary" onClick={back}>
                上一步
              </Button>
            )}
            <Button variant="contained" autoFocus onClick={next ?? setUp}>
              {next ? '下一步' : '开始使用'}
            </Button>
          </Box>
        </Paper>
      </Box>
    </Modal>
  );
}
