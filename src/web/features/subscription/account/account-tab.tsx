import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCan } from '../../../platform/office.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../../ui/description-list.tsx';
import { LoadedPart } from '../loaded-part.tsx';
import type { ScreenData } from '../use-screen-data.ts';
import { ADDRESS, type DetailGroup, INFORMATION } from './details.ts';
import { DetailsDialog } from './details-dialog.tsx';
import { SecurityCard } from './security-card.tsx';

function DetailsCard({ group, account }: { group: DetailGroup; account: ScreenData['account'] }): ReactElement {
  const canManage = useCan('billing.manage');
  const [isEditing, setEditing] = useState(false);
  const edit = canManage && account.data && (
    <Button size="sm" icon={Pencil} onClick={() => setEditing(true)}>
      {group.action}
    </Button>
  );
  return (
    <Card title={group.title} actions={edit}>
      <LoadedPart part={account} missing="No account details available">
        {(loaded) => (
          <>
            <DescriptionList className="gap-2.5! **:[dt]:shrink-0">
              {group.details.map(({ name, label }) => (
                <DescriptionRow key={name} label={label}>
                  {group.draftOf(loaded)[name] || <span className="font-normal text-muted">Not given</span>}
                </DescriptionRow>
              ))}
            </DescriptionList>
            {isEditing && <DetailsDialog group={group} account={loaded} onClose={() => setEditing(false)} />}
          </>
        )}
      </LoadedPart>
    </Card>
  );
}

export function AccountTab({ account }: ScreenData): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <DetailsCard group={INFORMATION} account={account} />
      <DetailsCard group={ADDRESS} account={account} />
      <SecurityCard className="col-span-full" />
    </div>
  );
}
