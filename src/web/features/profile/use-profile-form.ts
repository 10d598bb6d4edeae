import type { z } from 'zod';
import { updateProfile } from '../../../protocol/routes/auth.ts';
import type { ApiError } from '../../platform/api.ts';
import { type Form, type Reader, readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { toast } from '../../ui/toast.tsx';

export interface Saving {
  submit: () => void;
  busy: boolean;
  failure: ApiError | null;
}

interface ProfileFormOptions<Values> {
  initial: Values;
  body: (values: Values, read: Reader) => z.input<typeof updateProfile.body>;
  saved: string;
  /** What is emptied once saved, so that no secret stays in the page. */
  secrets: Partial<Values>;
}

export function useProfileForm<Values extends object>(options: ProfileFormOptions<Values>): Form<Values> & Saving {
  const save = useChange(
    (values: Values) =>
      api.call(updateProfile, { body: readBody(updateProfile.body, (read) => options.body(values, read)) }),
    {
      onSuccess: () => {
        toast.success(options.saved);
        form.set(options.secrets);
      },
    },
  );
  const form: Form<Values> = useForm(options.initial, save.error);
  return { ...form, submit: () => save.mutate(form.values), busy: save.isPending, failure: save.error };
}
