import { CircleCheck, ClipboardPlus, Gauge } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { getSuggestion, orderSuggestion, type SuggestedView } from '../../../protocol/routes/purchase-orders.ts';
import { useCan } from '../../platform/office.ts';
import { useAction, useData } from '../../platform/queries.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Entries } from '../../ui/entries.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { amountOf } from '../../ui/stock/amount-of.ts';
import { toast } from '../../ui/toast.tsx';
import { Heading } from './heading.tsx';
import { dotted, Entry, Sum } from './parts.tsx';

function Group({ group, action }: { group: SuggestedView; action: ReactElement | false }): ReactElement {
  const title = group.supplier_name ?? 'No supplier';
  const description = group.supplier_id ? (
    <>
      About <Sum major={group.total} />
    </>
  ) : (
    'Buy these at the market, make them, or list them under a supplier.'
  );
  return (
    <Card flush title={title} description={description} actions={action}>
      <Entries label={title}>
        {group.lines.map(({ item_id, name, quantity, unit, stock_unit, on_hand, par, on_order }) => (
          <Entry
            key={item_id}
            to={`prices/${item_id}`}
            title={name}
            detail={dotted(
              `${amountOf(on_hand, stock_unit)} in stock`,
              on_order > 0 && `${amountOf(on_order, stock_unit)} on order`,
              `par ${amountOf(par, stock_unit)}`,
            )}
            figure={amountOf(quantity, unit)}
          />
        ))}
      </Entries>
    </Card>
  );
}

function Nothing({ hasPar }: { hasPar: boolean }): ReactElement {
  const toStock = (
    <Link to="/stock" className={buttonClass({})}>
      Go to Stock
    </Link>
  );
  return (
    <Card>
      {hasPar ? (
        <EmptyState
          icon={CircleCheck}
          title="Nothing to buy"
          description="There is enough of everything, in stock or on order."
        />
      ) : (
        <EmptyState
          icon={Gauge}
          title="No par levels yet"
          description="Say how much of each ingredient you like to hold, and this page works out what to order."
          action={toStock}
        />
      )}
    </Card>
  );
}

export function SuggestionView(): ReactElement {
  const query = useData(getSuggestion);
  const [canManage, navigate] = [useCan('purchasing.manage'), useNavigate()];
  const draft = useAction(orderSuggestion, {
    onSuccess: ({ orders }) => {
      toast.success(`Drafted ${orders.map(({ number }) => number).join(', ')}`);
      void navigate(`/purchasing/orders${orders.length === 1 ? `/${orders[0]?.id}` : ''}`);
    },
    onError: ({ message }) => toast.error(message),
  });
  const ids = query.data?.suppliers.flatMap(({ supplier_id }) => supplier_id ?? []) ?? [];
  const order = (supplier_ids: string[]): void => draft.mutate({ body: { supplier_ids } });
  return (
    <>
      <Heading tab="to-buy">
        {canManage && ids.length > 0 && (
          <Button variant="primary" icon={ClipboardPlus} busy={draft.isPending} onClick={() => order(ids)}>
            {ids.length === 1 ? 'Draft the order' : `Draft ${ids.length} orders`}
          </Button>
        )}
      </Heading>
      <Loaded query={query}>
        {({ suppliers, items_with_par }) =>
          suppliers.length === 0 ? (
            <Nothing hasPar={items_with_par > 0} />
          ) : (
            <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
              {suppliers.map((group) => (
                <Group
                  key={group.supplier_id}
                  group={group}
                  action={
                    canManage &&
                    ids.length > 1 &&
                    group.supplier_id !== null && (
                      <Button
                        size="sm"
                        aria-label={`Draft only this order, to ${group.supplier_name}`}
                        disabled={draft.isPending}
                        onClick={() => order([group.supplier_id ?? ''])}
                      >
                        Draft only this
                      </Button>
                    )
                  }
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}
