import { Plus, ReceiptText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type ExpenseView, listExpenses, removeExpense } from '../../../protocol/routes/report-catalogue.ts';
import { useCan } from '../../platform/office.ts';
import { usePages } from '../../platform/pages.ts';
import { RemoveDialog } from '../../platform/remove-dialog.tsx';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatDate } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import { EntryRow } from './entry-row.tsx';
import { ExpenseDialog } from './expense-dialog.tsx';
import { ReportNav } from './report-nav.tsx';

function when({ repeats, from, to }: ExpenseView): string {
  if (repeats === 'once') return `Once, on ${formatDate(from)}`;
  return `Every month from ${formatDate(from)}${to ? ` to ${formatDate(to)}` : ''}`;
}

export function ExpensesPage(): ReactElement {
  const [open, setOpen] = useState<{ change: 'edit' | 'remove'; expense: ExpenseView | null } | null>(null);
  const [pages, mayEnter] = [usePages(listExpenses), useCan('suppliers.pay')];
  const close = (): void => setOpen(null);
  const removed = open?.change === 'remove' && open.expense;
  return (
    <div className="grid gap-4">
      <PageHeader
        title="Expenses"
        description="Rent, power and whatever else the profit and loss cannot know by itself."
        actions={
          mayEnter && (
            <Button variant="primary" icon={Plus} onClick={() => setOpen({ change: 'edit', expense: null })}>
              Add an expense
            </Button>
          )
        }
      />
      <ReportNav view="expenses" />
      <Loaded query={pages}>
        {(expenses) => (
          <Card flush>
            {expenses.length === 0 ? (
              <EmptyState
                icon={ReceiptText}
                title="No expenses yet"
                description="Enter the rent once, and it counts every month."
              />
            ) : (
              <ul aria-label="Expenses" className="divide-y">
                {expenses.map((expense) => (
                  <EntryRow
                    key={expense.id}
                    name={expense.name}
                    about={when(expense)}
                    onChange={mayEnter ? (change) => setOpen({ change, expense }) : undefined}
                  >
                    <Amount major={expense.amount} currency={expense.currency} />
                  </EntryRow>
                ))}
              </ul>
            )}
            <ShowMore pages={pages}>Show earlier expenses</ShowMore>
          </Card>
        )}
      </Loaded>
      {open?.change === 'edit' && <ExpenseDialog expense={open.expense} onClose={close} />}
      {removed && (
        <RemoveDialog
          name={removed.name}
          description="It leaves the profit and loss of past dates too. To stop a monthly expense, give it a last date instead."
          remove={() => api.call(removeExpense, { params: { id: removed.id } })}
          onClose={close}
        />
      )}
    </div>
  );
}
