import type { ReactElement } from 'react';
import type { RecipeLineView } from '../../../protocol/routes/recipes.ts';
import { useSettings } from '../../platform/office.ts';
import { Badge } from '../../ui/badge.tsx';
import { Money } from '../../ui/money.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import type { Pantry } from './pantry.ts';

export const HIGH_PERCENT = 35;
const VERY_HIGH_PERCENT = 50;

function Dash(): ReactElement {
  return <span className="text-muted">–</span>;
}

export function Price({ major }: { major: number | null }): ReactElement {
  const { currency_code } = useSettings();
  return major === null ? <Dash /> : <Amount major={major} currency={currency_code} />;
}

export function Minor({ minor }: { minor: number }): ReactElement {
  return <Money minor={minor} currency={useSettings().currency_code} />;
}

export function FoodCost({ percent }: { percent: number | null }): ReactElement {
  if (percent === null) return <Dash />;
  const tone = percent > VERY_HIGH_PERCENT ? 'danger' : percent > HIGH_PERCENT ? 'warn' : 'neutral';
  return <Badge tone={tone}>{percent.toFixed(1)}%</Badge>;
}

export function namesIn(lines: readonly Pick<RecipeLineView, 'name'>[]): string {
  return lines.map(({ name }) => name).join(', ');
}

export function Unpriced({ ids, pantry }: { ids: readonly string[]; pantry: Pantry }): ReactElement | null {
  const items = [...new Set(ids)].flatMap((id) => pantry.byId.get(id) ?? []);
  if (items.length === 0) return null;
  return <Notice tone="warn">No cost yet for {namesIn(items)}. An ingredient gets one when it is received.</Notice>;
}
