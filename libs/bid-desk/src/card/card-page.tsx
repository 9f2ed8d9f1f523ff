import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { paths, noticePath } from '@tw/contract';
import { removeBidCard, type BidCard } from '@tw/contract-bid-desk';
import { ButtonLink, PageLayout, QueryState, useTabTitle } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { useNavigate, useParams } from 'react-router';
import { CardFacts } from '../card-facts';
import { DepositPanel } from '../deposits/deposit-panel';
import { deskAction } from '../desk-calls';
import { AmountsPanel, LotsPanel } from './amounts-panel';
import { ChecklistPanel } from './checklist-panel';
import { DatesPanel } from './dates-panel';
import { JournalPanel } from './journal-panel';
import { StagePanel } from './stage-panel';
import { useCard } from './use-card';

const removeCard = deskAction(removeBidCard);

const column = { display: 'grid', gap: 2, alignContent: 'start', minWidth: 0 };

function CardActions({ card: { id, notice, withdrawn } }: { card: BidCard }) {
  const navigate = useNavigate();

  return (
    <>
      {!withdrawn && (
        <ButtonLink variant="outlined" to={noticePath({ id: notice.id, collection: 'notice' })}>
          查看公告
        </ButtonLink>
      )}
      <ConfirmButton
        danger
        label="删除"
        title="从看板删除"
        action={removeCard}
        input={{ id }}
        onDone={() => navigate(paths.pipeline, { replace: true })}
      >
        清单、备注和保证金记录会一并删除，不能恢复。只是不投了，可以把阶段改为“放弃或废标”。
      </ConfirmButton>
    </>
  );
}

export default function CardPage() {
  const query = useCard(Number(useParams().id));
  useTabTitle(query.data?.title);

  function draw(card: BidCard) {
    const [latest] = card.journal;
    return (
      <PageLayout
        title={card.lot ? `${card.title}（${card.lot}）` : card.title}
        description={<CardFacts card={card} />}
        actions={<CardActions card={card} />}
      >
        {latest?.kind === 'news' && (
          <Alert role="status" severity="info" sx={{ whiteSpace: 'pre-line' }}>
            {latest.text}
          </Alert>
        )}
        <StagePanel card={card} />
        <Box sx={{ ...column, gridTemplateColumns: { md: '3fr 2fr' } }}>
          <Box sx={column}>
            <DatesPanel card={card} />
            <LotsPanel card={card} />
            <ChecklistPanel card={card} />
          </Box>
          <Box sx={column}>
            <AmountsPanel card={card} />
            <DepositPanel card={card} />
            <JournalPanel card={card} />
          </Box>
        </Box>
      </PageLayout>
    );
  }

  return <QueryState query={query}>{draw}</QueryState>;
}
