import { paths } from '@tw/contract';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import { ButtonLink, Panel, QueryState, useRight } from '@tw/ui';
import { CardLink } from '../card-link';
import { live, useCards } from '../desk-calls';
import { NextDate } from './next-date';
import { NoCards } from './no-cards';

function NextDates() {
  const query = useCards({ sort: 'date', size: 4 }, live);
  const toPipeline = <ButtonLink to={paths.pipeline}>全部项目</ButtonLink>;
  return (
    <Panel flush title="投标日程" actions={toPipeline}>
      <QueryState query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoCards title="没有进行中的项目" />
          ) : (
            <List disablePadding aria-label="投标日程">
              {items.map((card, index) => (
                <ListItem
                  key={card.id}
                  divider={index < items.length - 1}
                  sx={{ display: 'block' }}
                >
                  <CardLink card={card} />
                  <NextDate card={card} />
                </ListItem>
              ))}
            </List>
          )
        }
      </QueryState>
    </Panel>
  );
}

export default function NextDatesCard() {
  return useRight('bidDesk') && <NextDates />;
}
