import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { type HostedRestaurant, listHostedRestaurants } from '../../../protocol/routes/operator.ts';
import { usePages } from '../../platform/pages.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { counted } from '../../ui/report/words.ts';
import { Filters, useChoice, useSearchBox } from './filters.tsx';
import { type Column, PagedTable, TwoLines } from './paged-table.tsx';
import { useProfile } from './profile.ts';
import { Standing } from './standing.tsx';

const KINDS = [
  { value: 'restaurants', label: 'Restaurants' },
  { value: 'demos', label: 'Demos' },
] as const;

const COLUMNS = {
  name: {
    heading: 'Restaurant',
    cell: ({ id, name, outlets, staff }) => (
      <TwoLines under={`${counted(outlets, 'outlet')} · ${staff} staff`}>
        <Link to={`/restaurants/${id}`} className="link">
          {name}
        </Link>
      </TwoLines>
    ),
  },
  owner: {
    heading: 'Owner',
    from: 'sm',
    cell: ({ owners: [owner] }) => owner && <TwoLines under={owner.email}>{owner.name}</TwoLines>,
  },
  made: { heading: 'Made', from: 'md', cell: ({ createdAt }) => <LocalTime instant={createdAt} /> },
  plan: { heading: 'Plan', from: 'sm', cell: ({ subscription }) => subscription?.planName ?? 'None' },
  standing: { heading: 'Standing', cell: ({ subscription }) => subscription && <Standing {...subscription} /> },
  expiry: {
    heading: 'Deleted after',
    cell: ({ demoExpiresAt }) => demoExpiresAt && <LocalTime instant={demoExpiresAt} />,
  },
} satisfies Record<string, Column<HostedRestaurant>>;

function columnsFor(demo: boolean, selfHosted: boolean): Column<HostedRestaurant>[] {
  const { name, owner, made, plan, standing, expiry } = COLUMNS;
  if (demo) return [name, made, expiry];
  return selfHosted ? [name, owner, made] : [name, owner, made, plan, standing];
}

export function RestaurantsPage(): ReactElement {
  const { selfHosted } = useProfile();
  const [kind, kindChoice] = useChoice(KINDS);
  const [search, searchBox] = useSearchBox('Search by name or email');
  const demo = kind === 'demos';
  return (
    <div className="grid gap-4">
      <PageHeader title="Restaurants" description="Everyone who has signed up on this server, newest first." />
      <Filters>
        {searchBox}
        {kindChoice}
      </Filters>
      <PagedTable
        label="Restaurants"
        pages={usePages(listHostedRestaurants, { demo, search })}
        columns={columnsFor(demo, selfHosted)}
        empty={<EmptyState icon={Store} title={search ? `No ${kind} match that` : `No ${kind} just now`} />}
      />
    </div>
  );
}
