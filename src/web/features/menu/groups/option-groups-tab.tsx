import { ListPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { minorOf } from '../../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import { deleteOptionGroup, type OptionGroupView } from '../../../../protocol/routes/menu-groups.ts';
import { RemoveDialog } from '../../../platform/remove-dialog.tsx';
import { api } from '../../../platform/session.ts';
import { counted } from '../../../ui/report/words.ts';
import { type MenuView, useMenuStanding } from '../use-menu.ts';
import { choiceRule } from './choice-rule.ts';
import { GroupList, type GroupTask } from './group-list.tsx';
import { OptionGroupDialog } from './option-group-dialog.tsx';

function optionsText({ options }: OptionGroupView, currency: Currency): string {
  return options
    .map(({ name, price }) => (price > 0 ? `${name} +${formatMoney(minorOf(price), currency)}` : name))
    .join(', ');
}

export function OptionGroupsTab({ menu }: { menu: MenuView }): ReactElement {
  const { currency } = useMenuStanding();
  const [task, setTask] = useState<GroupTask<OptionGroupView> | null>(null);
  const close = (): void => setTask(null);
  const users = ({ id }: OptionGroupView): string =>
    counted(menu.items.filter((item) => item.option_group_ids.includes(id)).length, 'item');
  return (
    <>
      <GroupList
        title="Option groups"
        description="Choices that the till asks for. Open an item to give it a group."
        addLabel="Add option group"
        empty={{
          icon: ListPlus,
          title: 'No option groups yet',
          description: 'Add one for spice level, toppings or extras with a price.',
        }}
        groups={menu.groups}
        onTask={setTask}
        detail={(group) => (
          <>
            <p className="line-clamp-2">{optionsText(group, currency)}</p>
            <p className="text-xs">
              {choiceRule(group)} · on {users(group)}
            </p>
          </>
        )}
      />
      {task?.kind === 'edit' && <OptionGroupDialog group={task.group} onClose={close} />}
      {task?.kind === 'remove' && (
        <RemoveDialog
          name={task.group.name}
          description={`It is on ${users(task.group)}. Orders already taken keep their options.`}
          remove={() => api.call(deleteOptionGroup, { params: { id: task.group.id } })}
          onClose={close}
        />
      )}
    </>
  );
}
