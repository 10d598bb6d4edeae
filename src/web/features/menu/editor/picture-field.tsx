import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef } from 'react';
import { Button } from '../../../ui/button.tsx';
import { FileDrop } from '../../../ui/file-drop.tsx';
import type { ItemFormProps } from './item-draft.ts';
import { drawPicture, shrinkPicture } from './shrink-picture.ts';

const FRAME = 'h-28 w-36 rounded-card border object-cover';

export function PictureField({ form }: ItemFormProps): ReactElement {
  const { picture } = form.values;
  const shrink = useMutation({ mutationFn: shrinkPicture, onSuccess: (shrunk) => form.set({ picture: shrunk }) });
  if (picture === null) {
    return (
      <FileDrop
        label="A photograph of the dish"
        accept="image/*"
        busy={shrink.isPending}
        error={shrink.error && 'That file could not be read as a picture. Choose a JPEG, PNG or WebP.'}
        onFile={(file) => shrink.mutate(file)}
      />
    );
  }
  return (
    <div className="flex items-center gap-4">
      {picture instanceof Blob ? (
        <NewPicture picture={picture} />
      ) : (
        <img src={picture} alt="The dish" className={FRAME} />
      )}
      <Button size="sm" onClick={() => form.set({ picture: null })}>
        Remove picture
      </Button>
    </div>
  );
}

/** On a canvas, so that the content security policy need not allow `blob:` pictures. */
function NewPicture({ picture }: { picture: Blob }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) void drawPicture(picture, canvas.current);
  }, [picture]);
  return <canvas ref={canvas} role="img" aria-label="The dish" className={FRAME} />;
}
