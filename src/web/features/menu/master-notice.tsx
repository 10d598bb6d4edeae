import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan, useSettings } from '../../platform/office.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useMenuStanding } from './use-menu.ts';

/** In a chain, says whether this is the master menu or one outlet's. */
export function MasterNotice(): ReactElement | null {
  const { name } = useSettings();
  const { isMaster, hasOutletMenus } = useMenuStanding();
  const canOpen = useCan('reports.read');
  if (!hasOutletMenus) return null;
  const link = (
    <Link to="/outlets/menu" className={buttonClass({ size: 'sm' })}>
      Menu by outlet
    </Link>
  );
  return (
    <Notice action={canOpen && link}>
      {isMaster
        ? 'This is the master menu. A change here reaches every outlet, except where one has its own price or setting.'
        : `This is what ${name} sells. The master menu is shared with outlets where you do not work.`}
    </Notice>
  );
}
