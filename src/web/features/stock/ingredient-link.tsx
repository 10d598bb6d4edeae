import type { ReactElement } from 'react';
import { Link } from 'react-router';

export function IngredientLink({ id, name }: { id: string; name: string }): ReactElement {
  return (
    <Link to={`/stock/items/${id}`} className="link font-medium wrap-anywhere">
      {name}
    </Link>
  );
}
