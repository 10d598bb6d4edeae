import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { useMenuStanding } from '../use-menu.ts';

export function EmptyMenu({ onImport }: { onImport: () => void }): ReactElement {
  const canManage = useMenuStanding().isMaster;
  return (
    <Card>
      <EmptyState
        icon={BookOpen}
        title="Nothing on the menu yet"
        description={
          canManage
            ? 'Bring in a spreadsheet of names and prices, or add items one at a time.'
            : 'Ask the owner or a manager to add it.'
        }
        action={canManage && <Button onClick={onImport}>Choose a spreadsheet</Button>}
      />
    </Card>
  );
}
