import { Plus, SearchX, Store } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { nameKey } from '../../../domain/stock/ingredient.ts';
import { type DuesView, listDues, listSuppliers, type SupplierView } from '../../../protocol/routes/suppliers.ts';
import { useCan } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { DuesStats } from './dues-stats.tsx';
import { Heading } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';
import { SupplierDialog } from './supplier-dialog.tsx';

export function termsText(days: number): string {
  return days === 0 ? 'Due on delivery' : `${days} ${days === 1 ? 'day' : 'days'} to pay`;
}

function Suppliers({
  suppliers,
  dues,
}: {
  suppliers: readonly SupplierView[];
  dues: readonly DuesView[];
}): ReactElement {
  const [search, setSearch] = useState('');
  const found = suppliers
    .filter(({ name, contact, phone }) => nameKey(`${name} ${contact} ${phone}`).includes(nameKey(search)))
    .sort((one, other) => Number(one.archived) - Number(other.archived));
  return (
    <>
      <SearchInput
        label="Find by name or phone"
        className="w-full sm:w-72"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Card flush>
        {found.length === 0 ? (
          <EmptyState icon={SearchX} title="No supplier matches that" />
        ) : (
          <Entries label="Suppliers">
            {found.map(({ id, name, contact, phone, terms_days, archived }) => {
              const account = dues.find((one) => one.id === id);
              return (
                <Entry
                  key={id}
                  to={`suppliers/${id}`}
                  title={name}
                  badge={archived && <Badge>Archived</Badge>}
                  detail={dotted(contact, phone, termsText(terms_days))}
                  figure={
                    account && (
                      <>
                        <Sum major={Math.abs(account.balance)} />
                        {account.balance < 0 && <div className="text-xs text-muted">paid ahead</div>}
                        {account.overdue > 0 && (
                          <div className="text-xs text-danger">
                            <Sum major={account.overdue} /> overdue
                          </div>
                        )}
                      </>
                    )
                  }
                />
              );
            })}
          </Entries>
        )}
      </Card>
    </>
  );
}

export function SuppliersView(): ReactElement {
  const [canManage, canPay, navigate] = [useCan('purchasing.manage'), useCan('suppliers.pay'), useNavigate()];
  const [query, dues] = [useList(listSuppliers), useList(listDues, {}, { enabled: canPay })];
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Heading tab="suppliers">
        {canManage && (
          <Link to="/stock-import/suppliers" className={buttonClass({})}>
            Import
          </Link>
        )}
        {canManage && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Add a supplier
          </Button>
        )}
      </Heading>
      <Loaded query={query}>
        {(suppliers) =>
          suppliers.length === 0 ? (
            <Card>
              <EmptyState
                icon={Store}
                title="No suppliers yet"
                description={`${canManage ? 'Add' : 'A manager can add'} each one that you buy from on account, with what is owed today.`}
              />
            </Card>
          ) : (
            <>
              {canPay && (
                <Loaded query={dues} skeleton={<Skeleton className="h-28" />}>
                  {(all) => <DuesStats dues={all} />}
                </Loaded>
              )}
              <Suppliers suppliers={suppliers} dues={dues.data ?? []} />
            </>
          )
        }
      </Loaded>
      {adding && (
        <SupplierDialog
          onSaved={({ id }) => navigate(`/purchasing/suppliers/${id}`)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
