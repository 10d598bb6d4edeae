import { ListPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OptionRecipeView } from '../../../protocol/routes/recipes.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { namesIn, Price } from './figures.tsx';
import { NameButton } from './name-button.tsx';

interface OptionsViewProps {
  options: readonly OptionRecipeView[];
  onOpen: (id: string) => void;
}

function summaryOf({ group, ingredients, removes }: OptionRecipeView): string {
  const adds = ingredients.length > 0 && `Adds ${namesIn(ingredients)}`;
  return [group, adds, removes.length > 0 && `Takes out ${namesIn(removes)}`].filter(Boolean).join(' · ');
}

export function OptionsView({ options, onOpen }: OptionsViewProps): ReactElement {
  if (options.length === 0) {
    const description = 'Add extras and choices under Menu, then say here what each adds or takes out.';
    return (
      <Card>
        <EmptyState icon={ListPlus} title="No options yet" description={description} />
      </Card>
    );
  }
  return (
    <Card flush>
      <Table label="Options">
        <THead>
          <Tr>
            <Th>Option</Th>
            <Th numeric>Price</Th>
            <Th numeric>Cost</Th>
          </Tr>
        </THead>
        <TBody>
          {options.map((option) => (
            <Tr key={option.id}>
              <Td className="min-w-0!">
                <NameButton name={option.name} onClick={() => onOpen(option.id)} />
                <div className="text-xs text-muted">{summaryOf(option)}</div>
              </Td>
              <Td numeric>
                <Price major={option.price} />
              </Td>
              <Td numeric>
                {option.status === 'set' && <Price major={option.cost} />}
                {option.status === 'missing' && <Badge tone="warn">No recipe</Badge>}
                {option.status === 'not_needed' && <Badge>None needed</Badge>}
              </Td>
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
