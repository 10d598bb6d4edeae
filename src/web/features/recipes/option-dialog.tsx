import type { ReactElement } from 'react';
import { type OptionRecipeView, setOptionRecipe } from '../../../protocol/routes/recipes.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Editor } from './editor.tsx';
import { Unpriced } from './figures.tsx';
import { LinesField } from './lines-field.tsx';
import { draftsOf, type LineDraft, needsOf, type Pantry, readLine, readLines } from './pantry.ts';

interface Draft {
  not_needed: boolean;
  ingredients: LineDraft[];
  removes: LineDraft[];
}

function saveOption(pantry: Pantry, id: string, draft: Draft): Promise<OptionRecipeView> {
  const body = readBody(setOptionRecipe.body, (read) => {
    if (draft.not_needed) return { not_needed: true };
    return {
      not_needed: false,
      ingredients: readLines(read, 'ingredients', pantry, draft.ingredients),
      removes: draft.removes.map((line, index) =>
        line.amount.trim() === '' ? { item_id: line.id } : readLine(read, `removes.${index}`, pantry, line),
      ),
    };
  });
  return api.call(setOptionRecipe, { params: { id }, body });
}

interface OptionDialogProps {
  option: OptionRecipeView;
  pantry: Pantry;
  onClose: () => void;
}

export function OptionDialog({ option, pantry, onClose }: OptionDialogProps): ReactElement {
  const save = useChange((draft: Draft) => saveOption(pantry, option.id, draft), { onSuccess: onClose });
  const form = useForm<Draft>(
    () => ({
      not_needed: option.not_needed,
      ingredients: draftsOf(option.ingredients),
      removes: draftsOf(option.removes),
    }),
    save.error,
  );
  const { not_needed, ingredients, removes } = form.values;
  const shared = { pantry, error: form.error };
  return (
    <Editor
      title={option.name}
      description={`An option under ${option.group}. It is the same for every dish and portion.`}
      {...{ save, onClose }}
      onSubmit={() => save.mutate(form.values)}
    >
      {!not_needed && (
        <>
          <LinesField
            {...shared}
            legend="It adds"
            path="ingredients"
            lines={ingredients}
            onChange={(lines) => form.set({ ingredients: lines })}
          />
          <LinesField
            {...shared}
            legend="It takes out of the dish"
            use="removal"
            path="removes"
            lines={removes}
            onChange={(lines) => form.set({ removes: lines })}
          />
          <Unpriced ids={pantry.cost(needsOf(pantry, ingredients)).unpriced} pantry={pantry} />
        </>
      )}
      <Checkbox label="It needs no recipe" hint="Such as “less spicy”." {...form.toggle('not_needed')} />
    </Editor>
  );
}
