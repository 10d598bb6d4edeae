import { FileUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { listMissingRecipes, listOptionRecipes, listRecipes } from '../../../protocol/routes/recipes.ts';
import { useCan } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { DishDialog } from './dish-dialog.tsx';
import { DishesView } from './dishes-view.tsx';
import { MissingView } from './missing-view.tsx';
import { OptionDialog } from './option-dialog.tsx';
import { OptionsView } from './options-view.tsx';
import { usePantry } from './pantry.ts';
import { RunningOutView } from './running-out-view.tsx';
import { SubRecipesView } from './sub-recipes-view.tsx';

const TABS = [
  { value: 'dishes', label: 'Dishes' },
  { value: 'sub-recipes', label: 'Sub-recipes' },
  { value: 'missing', label: 'Missing' },
  { value: 'options', label: 'Options' },
  { value: 'running-out', label: 'Running out' },
] as const;

export function RecipesPage(): ReactElement {
  const params = useParams();
  const navigate = useNavigate();
  const tab = TABS.find(({ value }) => value === (params.view ?? params.id))?.value ?? 'dishes';
  const [dishes, options, missing] = [useList(listRecipes), useList(listOptionRecipes), useList(listMissingRecipes)];
  const pantry = usePantry();
  const [openId, onOpen] = useState<string | null>(null);
  const onClose = (): void => onOpen(null);
  const dish = dishes.data?.find(({ id }) => id === openId);
  const option = options.data?.find(({ id }) => id === openId);
  const count = missing.data?.filter(({ state }) => state === 'missing').length;
  const importing = useCan('stock.manage') && (
    <Link to="/stock-import/recipes" className={buttonClass({})}>
      <FileUp aria-hidden className="size-4" /> Import
    </Link>
  );

  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Recipes"
        description="What goes into each dish, what it costs and what it earns."
        actions={importing}
      />
      <Tabs
        label="Recipes"
        value={tab}
        onChange={(next) => void navigate(next === 'dishes' ? '/recipes' : `/recipes/${next}`)}
        tabs={TABS.map((one) => (one.value === 'missing' && count ? { ...one, count } : one))}
      >
        <Loaded query={pantry}>
          {(stocked) => (
            <>
              {tab === 'dishes' && (
                <Loaded query={dishes}>{(all) => <DishesView dishes={all} onOpen={onOpen} />}</Loaded>
              )}
              {tab === 'options' && (
                <Loaded query={options}>{(all) => <OptionsView options={all} onOpen={onOpen} />}</Loaded>
              )}
              {tab === 'missing' && (
                <Loaded query={missing}>{(all) => <MissingView missing={all} onOpen={onOpen} />}</Loaded>
              )}
              {tab === 'sub-recipes' && <SubRecipesView pantry={stocked} />}
              {tab === 'running-out' && <RunningOutView pantry={stocked} />}
              {dish && (
                <DishDialog key={dish.id} dish={dish} dishes={dishes.data ?? []} pantry={stocked} onClose={onClose} />
              )}
              {option && <OptionDialog key={option.id} option={option} pantry={stocked} onClose={onClose} />}
            </>
          )}
        </Loaded>
      </Tabs>
    </div>
  );
}
