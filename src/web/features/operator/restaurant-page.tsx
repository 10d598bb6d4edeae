import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { getHostedRestaurant, type HostedRestaurant } from '../../../protocol/routes/operator.ts';
import { useData } from '../../platform/queries.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../ui/description-list.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { InvoicesTable } from './invoices-table.tsx';
import { TwoLines } from './paged-table.tsx';
import { useProfile } from './profile.ts';
import { SubscriptionCard } from './subscription-card.tsx';

function DetailsCard({ id, owners, outlets, staff, createdAt, demoExpiresAt }: HostedRestaurant): ReactElement {
  return (
    <Card title="Details">
      <DescriptionList>
        {demoExpiresAt ? (
          <DescriptionRow label="A demo, deleted after">
            <LocalTime instant={demoExpiresAt} />
          </DescriptionRow>
        ) : (
          owners.map(({ name, email }) => (
            <DescriptionRow key={email} label="Owner">
              <TwoLines under={email}>{name}</TwoLines>
            </DescriptionRow>
          ))
        )}
        <DescriptionRow label="Made">
          <LocalTime instant={createdAt} />
        </DescriptionRow>
        <DescriptionRow label="Outlets">{outlets}</DescriptionRow>
        <DescriptionRow label="Staff">{staff}</DescriptionRow>
        <DescriptionRow label="Id">{id}</DescriptionRow>
      </DescriptionList>
    </Card>
  );
}

export function RestaurantPage(): ReactElement {
  const { id = '' } = useParams();
  const { selfHosted } = useProfile();
  const query = useData(getHostedRestaurant, { params: { id } });
  return (
    <div className="grid gap-4">
      <PageHeader
        title={query.data?.name ?? 'Restaurant'}
        eyebrow={<BackLink to="/restaurants">Restaurants</BackLink>}
      />
      <Loaded query={query}>
        {(restaurant) => {
          const isBilled = !selfHosted && restaurant.demoExpiresAt === null;
          return (
            <>
              <div className="grid items-start gap-4 md:grid-cols-2">
                <DetailsCard {...restaurant} />
                {isBilled && <SubscriptionCard restaurantId={id} />}
              </div>
              {isBilled && <InvoicesTable restaurantId={id} />}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
