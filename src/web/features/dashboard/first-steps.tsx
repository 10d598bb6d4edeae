import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { listStaff } from '../../../protocol/routes/staff.ts';
import { useList } from '../../platform/queries.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SOFT } from '../../ui/tone.ts';

interface StepProps {
  number: number;
  title: string;
  detail: string;
  done: boolean;
  children: ReactNode;
}

function Step({ number, title, detail, done, children }: StepProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-4 sm:px-5">
      <span className={clsx('grid size-8 place-items-center rounded-full font-semibold', SOFT[done ? 'ok' : 'brand'])}>
        {done ? <Check role="img" aria-label="Done" className="size-4" /> : number}
      </span>
      <div className="min-w-0 grow basis-48">
        <p className="font-semibold">{title}</p>
        <p className="text-muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}

export function FirstSteps({ hasTables }: { hasTables: boolean }): ReactElement {
  const menu = useList(listMenuItems);
  const hasStaff = (useList(listStaff).data?.length ?? 0) > 1;
  const action = (next: boolean): string =>
    buttonClass({ variant: next ? 'primary' : 'secondary', className: 'w-36 max-sm:ml-12' });

  return (
    <Card title="Get ready for your first bill" description="Charts appear here as soon as a bill is settled." flush>
      <Loaded query={menu}>
        {({ length: items }) => (
          <ol className="divide-y">
            <Step number={1} title="Add your menu" detail="Import a spreadsheet, or type in dishes." done={items > 0}>
              <Link to="/menu" className={action(items === 0)}>
                Open the menu
              </Link>
            </Step>
            <Step number={2} title="Lay out your tables" detail="A takeaway counter can skip this." done={hasTables}>
              <Link to="/tables" className={action(false)}>
                Open tables
              </Link>
            </Step>
            <Step number={3} title="Add your staff" detail="Each gets a role and a PIN for the till." done={hasStaff}>
              <Link to="/staff" className={action(false)}>
                Open staff
              </Link>
            </Step>
            <Step number={4} title="Ring up an order" detail="This browser becomes your first till." done={false}>
              <a href="/pos" className={action(items > 0)}>
                Start selling
              </a>
            </Step>
          </ol>
        )}
      </Loaded>
    </Card>
  );
}
