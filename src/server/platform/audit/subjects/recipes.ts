import type { AuditSubject } from '../subject.ts';

export const recipes: AuditSubject = {
  actions: {
    'PUT /menu/:id/recipe': 'Changed a recipe',
    'PUT /recipes/options/:id': 'Changed a recipe',
    'PUT /recipes/sub-recipes/:id': 'Changed a recipe',
    'POST /recipes/sub-recipes/:id/batches': 'Made a batch',
    'PUT /recipes/key-ingredients/:id': 'Chose whether an ingredient stops sales',
  },
  plumbing: ['recipe_books', 'stock_takings', 'recipe_gaps', 'stock_outs'],
  uncopied: ['recipes', 'made_batches', 'key_ingredients'],
};
