import { Clock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ORDER_TYPES } from '../../../../domain/menu/menu.ts';
import { hoursInWords } from '../../../../domain/menu/schedule.ts';
import { minorOf } from '../../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import { ORDER_TYPE_LABELS } from '../../../../domain/printing/wording.ts';
import { deleteSchedule, listSchedules, type ScheduleView } from '../../../../protocol/routes/schedules.ts';
import { useSettings } from '../../../platform/office.ts';
import { useList } from '../../../platform/queries.ts';
import { RemoveDialog } from '../../../platform/remove-dialog.tsx';
import { api } from '../../../platform/session.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { GroupList, type GroupTask } from '../groups/group-list.tsx';
import type { MenuView } from '../use-menu.ts';
import { ScheduleDialog } from './schedule-dialog.tsx';

function effectText({ percent, price, portion }: ScheduleView, currency: Currency): string {
  const narrowed = portion ? ` (${portion})` : '';
  if (percent !== null) return `${percent}% off${narrowed}`;
  return price === null ? 'Sold only then' : `${formatMoney(minorOf(price), currency)}${narrowed}`;
}

function ScheduleDetail({ schedule, menu }: { schedule: ScheduleView; menu: MenuView }): ReactElement {
  const currency = useSettings().currency_code;
  const { days, starts_at: startsAt, ends_at: endsAt, order_types: types } = schedule;
  const ids = new Set([...schedule.category_ids, ...schedule.menu_item_ids]);
  const names = [...menu.categories, ...menu.items].filter(({ id }) => ids.has(id)).map(({ name }) => name);
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2">
        {hoursInWords({ days, startsAt, endsAt })}
        {types.length < ORDER_TYPES.length && ` · ${types.map((type) => ORDER_TYPE_LABELS[type]).join(', ')}`}
        {schedule.running && <Badge tone="ok">On now</Badge>}
        {!schedule.active && <Badge>Paused</Badge>}
      </p>
      <p className="line-clamp-2">
        {effectText(schedule, currency)}: {names.join(', ') || 'nothing that is still on the menu'}
      </p>
    </>
  );
}

export function SchedulesTab({ menu }: { menu: MenuView }): ReactElement {
  const query = useList(listSchedules);
  const [task, setTask] = useState<GroupTask<ScheduleView> | null>(null);
  const close = (): void => setTask(null);
  return (
    <>
      <Loaded query={query}>
        {(schedules) => (
          <GroupList
            title="Happy hours and timed menus"
            description="For this outlet, by its own clock. Tills follow them even when offline."
            addLabel="Add schedule"
            empty={{
              icon: Clock,
              title: 'No schedules yet',
              description: 'Lower the price of drinks from 5 to 7, or sell breakfast only until 11.',
            }}
            groups={schedules}
            isOutlets
            onTask={setTask}
            detail={(schedule) => <ScheduleDetail schedule={schedule} menu={menu} />}
          />
        )}
      </Loaded>
      {task?.kind === 'edit' && <ScheduleDialog schedule={task.group} menu={menu} onClose={close} />}
      {task?.kind === 'remove' && (
        <RemoveDialog
          name={task.group.name}
          description="What has been ordered keeps its price."
          remove={() => api.call(deleteSchedule, { params: { id: task.group.id } })}
          onClose={close}
        />
      )}
    </>
  );
}
